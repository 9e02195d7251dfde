### Discord roles for ratings and for events' winners

roles-command = Give a role by a rating, or list such roles
roles-role-option = The role to give
roles-rating-option = Which rating earns it: one of this server's, or a site's
roles-from-option = The lowest rating that earns it
roles-to-option = The highest rating that earns it
roles-remove-option = Stop giving the role, and take it back

roles-heading = **Roles that I give**
roles-none = I give no roles here yet. Make one in Server Settings, then type `/club roles` with a `role`, a `rating` and a range in `from` and `to`.
roles-for-winner = { $role } goes to the winner of the latest event that has it as its prize.
roles-for-rating = { $range ->
   *[any] { $role } goes to any { $rating } rating.
    [from] { $role } goes to { $rating } ratings of { $least } or more.
    [to] { $role } goes to { $rating } ratings up to { $most }.
    [between] { $role } goes to { $rating } ratings from { $least } to { $most }.
}
roles-site-note = Members get it once they `/link` an account here, and it follows their rating within a day. A provisional rating earns none.
roles-own-note = It follows members' ratings within an hour. A provisional rating earns none.
roles-removed-rating = I no longer give { $role } by that rating, and am taking it back from those whom I gave it.
roles-removed-prize = { $role } is no longer a prize, and I am taking it back from its last winner.
roles-promised = { $role } is the prize of an event that has not ended. Remove it once that is over or cancelled.

roles-needs-role = Choose the `role` too.
roles-needs-rating = Choose the `rating` that earns the role, and its range in `from` and `to`.
roles-needs-moderator = Only a member with Manage Server can have me give a role.
roles-needs-permission = I lack **Manage Roles**, so I can give no role. In Server Settings, open Roles, then my role, and turn it on under Permissions.
roles-above-you = { $role } ranks above your highest role, so you cannot have me give or take it.
roles-empty-range = `from` is above `to`, so nobody could earn { $role }.
roles-too-many-rules = A server can have { $most } such rules, so there is no room for { $role }. Remove one first.
roles-no-such-rule = I do not give { $role } for that. `/club roles` lists what I give.
roles-fault = { $fault ->
   *[deleted] { $role } has been deleted.
    [everyone] Everybody has that role already. Choose another.
    [managed] { $role } belongs to a bot or an integration, so Discord lets nobody give it.
    [has-powers] { $role } carries a moderator's or an arbiter's powers, which no rating or win should bring. Choose a role with none.
    [above-bot] { $role } does not rank below my highest role, so Discord would refuse me. In Server Settings, open Roles and drag mine above it.
}
roles-not-given = { $fault ->
   *[deleted] Not given: it has been deleted.
    [everyone] Not given: everybody has it.
    [managed] Not given: it belongs to an integration.
    [has-powers] Not given, and taken back, while it carries a moderator's or an arbiter's powers.
    [above-bot] Not given until my role is dragged above it.
}
