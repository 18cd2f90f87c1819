# What the studies of agreement between numeric measurements share.

#' The complete rows of `columns` as a matrix of `values`, with the columns' `labels` and their
#' `unit`, which is NULL where none is stated.
repeated_measurements <- function(data, columns) {
  rows <- paired_rows(data, paired = columns, least = 3)
  refuse_infinite(rows$values, columns)
  rows_behind(nrow(rows$values))
  list(values = as.matrix(rows$values), labels = rows$labels, unit = common_unit(columns))
}

#' As repeated_measurements(), for two methods that must each vary.
compared_methods <- function(data, columns, least = 5) {
  measured <- repeated_measurements(data, columns)
  count <- nrow(measured$values)
  if (count < least) refuse("measurements.too_few_pairs", least = least, count = count)
  flat <- !apply(measured$values, 2, really_varies)
  if (any(flat)) refuse("measurements.constant", columns = listing(noun_of(columns[flat])))
  measured
}

#' The sentence on whether the size of each subject's `error` depends on their `level`.
check_constant_error <- function(error, level) {
  error <- merge_near_ties(error, abs(level) + error)
  level <- merge_near_ties(level)
  if (!has_variation(error) || !has_variation(level)) {
    return(NULL)
  }
  test <- cor.test(error, level, method = "spearman", exact = FALSE)
  p <- p_phrase("spread_p", test$p.value)
  if (test$p.value < 0.05) add_finding("measurements.uneven_error", p = p)
  say("measurements.spread", rho = fact("spread_rho", test$estimate, "index"), p = p)
}
