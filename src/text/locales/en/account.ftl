### Linked accounts on Lichess and Chess.com

account-command = Link your Lichess or Chess.com account, or see your links
account-site-option = Which site
account-name-option = Your name there, or your profile's address
account-remove-option = Unlink the account
account-show-option = Whether it shows in this server
account-note = `/link` brings your Lichess or Chess.com ratings here, with no password. They show only in the servers that you choose.

account-why-link = Link an account to show its ratings here, earn this server's rating roles, and get `/insights` from its games. I never ask for a password.
account-how-to-link = To link { NOUN($site) }, type `/link site:{ $site } name:` and your name there.
account-which-site = Is **{ $name }** your name on Lichess, or on Chess.com?
account-sites-off = Lichess and Chess.com are both turned off for this bot.
account-bad-name = That is not an account's name, which has 2 to 30 letters, digits, `_` or `-`. Your profile's address will do too.
account-other-site = That address is on { NOUN($site) }. Leave out `site`, or choose `{ $site }`.
account-no-such-name = { NOUN($site) } has no account named **{ $name }**. Check the spelling, and the site.
account-name-has-gone = { NOUN($site) } no longer has your account under that name. If you have renamed it, type `/link site:{ $site } name:` and the new name.
account-closed = That { NOUN($site) } account is closed.

account-put-code = { $site ->
   *[lichess] Put `{ $code }` in the **Biography** or **Location** of { $name } on Lichess, save it, and tap **Check**.
    [chesscom] Put `{ $code }` in the **Location** of { $name } on Chess.com, save it, and tap **Check**.
}
account-code-note = { $site ->
   *[lichess] The code expires { $when }. I look for it by myself too.
    [chesscom] Chess.com can take 12 hours to show me a change, so I go on looking by myself. The code expires { $when }.
}
account-awaits-code = { NOUN($site) } { $name } is not linked yet: put `{ $code }` in the profile's **Location**.
account-code-not-seen = { $site ->
   *[lichess] I do not see `{ $code }` in the profile of { $name } yet. Check that you saved it. Lichess hides some accounts' biographies from others, so try **Location** too.
    [chesscom] I do not see `{ $code }` in the **Location** of { $name } yet. If you have saved it, leave it there: Chess.com can take 12 hours to show it, and I go on looking by myself.
}
account-checked-just-now = I looked a moment ago. You can check again { $when }.
account-no-claim = That code has expired or was cancelled. `/link` with your name there gives a new one.
account-linked = Your { NOUN($site) } account is linked. You can take the code out of your profile.
account-displaced = Your { NOUN($site) } account is no longer linked to you, since another Discord member has put their code in its profile. If that was not you, change its password. To take it back, type `/link site:{ $site } name:` and your name there.
account-replaces = It will replace { $name }, which stays linked until then.
account-refreshed = These are your latest { NOUN($site) } ratings.

account-rating-name = { NOUN($site) } { NOUN($pace) }
account-rating = { NOUN($pace) } { $rating }
account-line = **{ NOUN($site) }** { $name }: { $ratings }
account-unrated = **{ NOUN($site) }** { $name }: no ratings yet
account-not-good = { $standing ->
   *[closed] **{ NOUN($site) }** { $name } is closed, so it earns no role.
    [marked] **{ NOUN($site) }** { $name } is marked for breaking the site's rules, so it earns no role.
    [missing] **{ NOUN($site) }** { $name } is no longer there under that name, so it earns no role.
}
account-flagged = { $member }: { $account }
account-provisional-note = A `?` marks a provisional rating, which earns no role.
account-state = { $here ->
   *[shown] { $others ->
        [0] Shown in this server only. Read { $when }.
        [one] Shown in this server and one other. Read { $when }.
       *[other] Shown in this server and { $others } others. Read { $when }.
    }
    [hidden] { $others ->
        [0] Hidden in every server. Read { $when }.
        [one] Hidden in this server, and shown in one other. Read { $when }.
       *[other] Hidden in this server, and shown in { $others } others. Read { $when }.
    }
    [outside] { $others ->
        [0] Hidden in every server: `/link` in one can show it there. Read { $when }.
        [one] Shown in one server. Read { $when }.
       *[other] Shown in { $others } servers. Read { $when }.
    }
}

account-shown = It now shows in this server, and counts for its roles and events.
account-hidden = It no longer shows in this server, and any role that it earned here goes.
account-hidden-everywhere = It no longer shows in any server, and any role that it earned goes.
account-show-needs-server = Type `/link show:True` in the server where it is to show.
account-none-meant = You have linked no such account.
account-no-longer-linked = { $name } is not linked to you any more, so nothing has changed.
account-not-linked = You have no { NOUN($site) } account linked.
account-unlink-which = You have two accounts. Choose the one to unlink.
account-unlink-question = Unlink { $name } on { NOUN($site) }, in every server? Its roles go, and linking it again takes a new code.
account-unlinked = Your { NOUN($site) } account is unlinked. Its ratings and finished games are gone from here, and its roles go too.
account-withdrawn = Your code for { NOUN($site) } is cancelled.

account-check-button = Check
account-check-site-button = Check { NOUN($site) }
account-edit-button = Edit profile
account-withdraw-button = Cancel
account-unlink-button = Unlink
account-keep-button = Keep it
account-show-button = { $isNamed ->
    [true] Show { NOUN($site) } here
   *[false] Show here
}
account-hide-button = { $isNamed ->
    [true] Hide { NOUN($site) } here
   *[false] Hide here
}
account-hide-all-button = { $isNamed ->
    [true] Hide { NOUN($site) } everywhere
   *[false] Hide everywhere
}
account-refresh-button = { $isNamed ->
    [true] Refresh { NOUN($site) }
   *[false] Refresh
}
account-ask-button = { $isNamed ->
    [true] Unlink { NOUN($site) }
   *[false] Unlink
}
