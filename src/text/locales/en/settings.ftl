### A member's and a server's settings

settings-command = See or change your own settings
settings-orientation-option = Which side is at the bottom when it is your move
settings-theme-option = The board's colours
settings-words-option = Give moves in words too, such as "knight takes pawn on f7, check"
settings-notation-option = The language of your piece letters (auto: English, and your Discord's)
settings-notifications-option = Notify me when it is my turn
settings-challenges-option = Let others challenge me
settings-indices-option = Show the rows and columns for /move 6 4 4 4 beside the board
settings-confirm-option = Ask before each move is played (slow: unless the clock is live)
settings-quiet-option = Hours in which mentions from days games wait, such as 22-7, or off
settings-zone-option = Your time zone, for quiet hours and proposed times, such as Berlin
settings-club-command = See or change this server's settings
settings-club-always-thread-option = Play every game in a thread of its own
settings-club-keep-boards-option = Keep earlier boards in the channel
settings-club-time-option = The time of a challenge that names none, such as 3d, 10+5 or none
settings-club-arbiter-role-option = Whose members may rule without Manage Server (@everyone for no role)
settings-club-zone-option = The time zone in which events' starts are typed, such as Europe/Berlin
settings-club-channel-option = Keep games and events to this channel and its threads
settings-club-any-channel-option = Let games and events start in any channel again
settings-club-organisers-option = Whose members may create events and vote games (@everyone for all)
settings-club-open-option = Share seeks with other open servers, and with direct messages
settings-channel-or-any = Give `channel` to keep play to one channel, or `any-channel:True` to allow it in all, but not both.
settings-zone-needed = Quiet hours need your time zone. Add it, as in `/settings quiet:22-7 zone:Berlin`.

settings-help = `/settings`: theme, quiet hours, more.
settings-note = Your own settings hold in every server. Quiet hours are such as `quiet:22-7 zone:Berlin`. I write in English, and `notation` chooses the language of your moves.

settings-not-hours = I cannot read those as quiet hours. Give a start and an end, such as `22-7`, `22:30-07:00` or `10pm-7am`, or `off`.
settings-half-twelve-hour = Give `am` or `pm` for both times, or use the 24-hour clock for both.
settings-too-quiet = I read that as { $read }, which is more than the limit of { $limit } hours. For an evening, use the 24-hour clock or `pm`.
settings-saved = Saved. Your settings:
settings-heading = Your settings:
settings-orientation = Orientation: { $orientation ->
    [white] **white**
    [black] **black**
   *[other] **own**
} side at the bottom
settings-theme = Theme: **{ NOUN($theme) }**
settings-indices = Indices beside the board: { $state }
settings-words = Moves in words: { $state }
settings-notation = Notation: { $notation }
settings-turn-notifications = Turn notifications: { $state }
settings-quiet-hours-off = Quiet hours: **off**
settings-quiet-hours = Quiet hours: **{ $from } to { $to }**, in { $zone }
settings-confirm = Confirm each move: { $confirm ->
    [always] **always**
    [slow] **in slow games**
   *[other] **never**
}
settings-challenges = Challenges from others: { $state }
settings-footer = They hold in every server. Change one with an option, such as `/settings theme:colorblind`.
settings-club-heading = This server's settings:
settings-always-thread = Always a thread: { $state }
settings-keep-earlier-boards = Keep earlier boards: { $state }
settings-default-time = Default time: **{ $timeControl }**
settings-arbiters = Arbiters: those with Manage Server
settings-arbiters-with-role = Arbiters: those with Manage Server, and { $role }
settings-time-zone = Time zone: **{ $zone }**
settings-play-channel = Channel for play: { $channel } and its threads
settings-any-channel = Channel for play: **any**
settings-organisers = Organisers: **everyone**
settings-organisers-with-role = Organisers: those with Manage Server, and { $role }
settings-open = Open to other servers: { $state }
settings-what-is-shared = An open server shares its seeks with other open servers, and with members in direct messages. They see a seeker's name, rating and terms, and only for seeks from channels that everyone here can see, or from the channel for play. Such games have ratings of their own, and no arbiters.
settings-earlier-events = Games and events that exist already go on, and so do an event's repeats. `/event cancel` stops an event and its repeats.
settings-lacking = { $obstacle ->
   *[permissions] In { $channel } I lack the { $missing } permission, so not every game or event will work there. Grant it in that channel's settings.
    [not-in-thread] In { $channel } I cannot post, as I have not been added to the private thread. Mention { $bot } in it to add me.
}

settings-on = **on**
settings-off = **off**
settings-no-zone = none
settings-auto-notation = { $language ->
    [english] **auto** (English)
   *[other] **auto** (English and { NOUN($language) })
}

settings-dm-option = Direct messages: for each turn, only for what I cannot post, or never
settings-dm = Direct messages: { $dm ->
    [turns] **for each turn** of a slow game
   *[other] **only for what I cannot post** where you play
    [never] **never**
}
