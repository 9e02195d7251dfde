### Why a typed date or time cannot be used

moment-unread = I cannot read all of that { NOUN($noun) }. Try `in 2 hours`, `friday 7pm` or `8 January 19:30`.
moment-needs-zone = That { NOUN($noun) } depends on a time zone. Add a city or UTC, as in `friday 19:00 Berlin`, or use `zone`. A moderator can set one for good with `/club settings zone:`.
moment-needs-hour = That { NOUN($noun) } needs an hour. Try `in 2 hours`, `friday 7pm` or `8 January 19:30`.
moment-am-or-pm = That { NOUN($noun) } could be in the morning or the evening. Write `7pm` or `19:00`, or `7am` or `07:00`.
moment-length-or-hour = That { NOUN($noun) } could be a length or a time of day. Write `in { $hours } hours`, or `{ $hour }:00`.
moment-day-or-month = The day and the month of that { NOUN($noun) } could be either way round. Name the month, as in `8 January 19:30`, or write `2027-01-08 19:30`.
moment-abbreviation = That abbreviation can mean several time zones. Name a large city, as in `friday 19:00 Kolkata`.
moment-not-on-that-day = That date is not on that day of the week. Give only one of them.
moment-which-week = I cannot be sure which week that is. Give the date, as in `8 January 19:30`.
moment-skipped = The clocks skip that time on that day. Choose another.
moment-repeated = The clocks go back then, so that time comes twice on that day. Choose another, or give it in UTC.
moment-past = That { NOUN($noun) } is not in the future. Give a later one, with its year if it is next year's.
moment-too-far = A { NOUN($noun) } can be up to a year ahead.
