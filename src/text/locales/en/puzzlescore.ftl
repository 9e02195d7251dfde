### The leaderboard for puzzles, a member's weakest themes, and Streak

puzzlescore-none-yet = Nobody has solved a puzzle in this server yet. `/puzzle` gives one.
puzzlescore-heading = **Leaderboard** · puzzles
puzzlescore-list-rating = **Puzzle rating**
puzzlescore-list-streak = **Best Streak**
puzzlescore-list-storm = **Best Storm**
puzzlescore-list-race = **Best Race**
puzzlescore-row = #{ $rank } { $name } · { $value }
puzzlescore-footer = A question mark means provisional. Scores are those made in this server · page { $page } of { $pages }
puzzlescore-best-streak = Best Streak { $score }
puzzlescore-best-storm = Best Storm { $score }
puzzlescore-best-race = Best Race { $score }

puzzlescore-weak-themes-button = Weakest themes
puzzlescore-no-weak-theme = No theme stands out as weak yet. One counts after { $tries } rated puzzles, if you solve fewer than your rating predicts.
puzzlescore-weak-themes = **Your weakest themes**, where you solve fewer puzzles than your rating predicts:
puzzlescore-weak-theme = - { $name }: { $solved } of { $tried } solved · `/puzzle theme:{ $theme }`
puzzlescore-practise-button = Practise { $name }

puzzlescore-streak-heading = **Streak: { $score }**
puzzlescore-streak-over = **Your Streak ends at { $score }.** Next begins another.
puzzlescore-streak-footer = One wrong move ends it · { $hasSkip ->
    [true] one skip left
   *[false] no skip left
}
puzzlescore-streak-unrated = A Streak is unrated.
puzzlescore-streak-give-up = Seeing the solution ends your Streak at { $score }. To do that, press Give up, or use `/solve give-up`.
puzzlescore-streak-no-skip = You have used this Streak's one skip. Solve this puzzle, or end the Streak with `/solve solution`.
puzzlescore-streak-no-puzzle = Your Streak has had every puzzle that I have. The operator can import more.
