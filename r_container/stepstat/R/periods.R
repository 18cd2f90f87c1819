# The periods of a series before and after an intervention, which arrive as a category's levels.

#' Each row's time since the period `start`: in the column's own numbers, in months or days where
#' it holds dates, and otherwise in its levels. Of two names or codes, the other one is before.
period_times <- function(rows, period, start) {
  codes <- levels(rows[[period]])
  if (!start %in% codes) refuse("causal.start_absent", start = level_label(period, start))
  numbers <- suppressWarnings(as.numeric(codes))
  dates <- as.Date(sub("^(\\d{4}-\\d{2})$", "\\1-01", codes), "%Y-%m-%d")
  declared <- vapply(column_info(period)$levels, `[[`, "", "code")
  is_calendar <- !anyNA(dates) || isTRUE(all(numbers > 1000))
  times <- if (length(declared) == 2 && !is_calendar) {
    as.numeric(codes == start)
  } else if (!anyNA(numbers)) {
    numbers
  } else if (!anyNA(dates)) {
    months <- 12 * as.POSIXlt(dates)$year + as.POSIXlt(dates)$mon
    # Dates four weeks apart are not months.
    days <- as.numeric(dates)
    if (anyDuplicated(months) || all(diff(days) %% 28 == 0)) days else months
  } else if (is_ordered(period)) {
    match(codes, declared)
  } else {
    refuse("causal.unordered_periods", column = noun_of(period))
  }
  (times - times[codes == start])[as.integer(rows[[period]])]
}

#' For the drawing `series`: up to six of the periods, as the ticks of its axis.
period_ticks <- function(rows, period, times) {
  at <- sort(unique(times))
  at <- at[seq(1, length(at), ceiling(length(at) / 6))]
  data.frame(at, label = level_label(period, rows[[period]][match(at, times)]))
}
