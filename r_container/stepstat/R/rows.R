# Who is analysed: complete cases on the columns of one analysis, with every exclusion counted.

#' Keeps the rows whose `group` is among `levels` and that have no gap in `columns`, and reports
#' the counts. Returns those columns only; `group` has exactly `levels`, in that order, and
#' other factors lose their empty levels. The columns in `also` come along, gaps and all.
#' So do those of a `survey`. `available` is more than the rows where the caller has excluded some.
#' `unit` is "rows" where a person may have several.
analysis_rows <- function(data, columns, group = NULL, levels = NULL, least = 2, also = NULL,
                          survey = NULL, available = nrow(data), unit = "people") {
  force(available)
  if (is.null(group)) levels <- NULL
  columns <- unique(c(columns, group, unlist(survey, use.names = FALSE)))
  data <- keep_levels(data[union(columns, also)], group, levels)
  gaps <- vapply(data[columns], function(values) sum(is.na(values)), 0)
  complete <- if (length(columns)) complete.cases(data[columns]) else rep(TRUE, nrow(data))
  if (any(!complete)) {
    counts <- fact(key("missing", columns[gaps > 0]), gaps[gaps > 0], "count")
    lacking <- noun_of(columns[gaps > 0])
    if (length(counts) > 1) lacking <- bracketed(lacking, counts)
    exclude("n_missing", sum(!complete), say("common.missing", columns = listing(lacking)), unit)
  }
  data <- data[complete, , drop = FALSE]
  if (!is.null(survey)) data <- weighted_rows(data, survey)
  data <- droplevels(data, except = if (!is.null(levels)) match(group, columns))
  if (nrow(data) < least) refuse("common.too_few_rows", count = nrow(data), least = least)
  if (!is.null(levels)) require_filled_levels(data, group)
  report_rows(nrow(data), available, unit)
  data
}

#' Leaves out the rows in other levels of `group`. Rows with no level stay, to count as missing.
keep_levels <- function(data, group, levels) {
  if (is.null(levels)) {
    return(data)
  }
  other <- !is.na(data[[group]]) & !data[[group]] %in% levels
  if (any(other)) {
    exclude("n_other_levels", sum(other), say("common.other_levels", column = noun_of(group)))
  }
  data <- data[!other, , drop = FALSE]
  data[[group]] <- factor(data[[group]], levels)
  data
}

require_filled_levels <- function(data, group, least = 1) {
  counts <- table(data[[group]])
  short <- names(counts)[counts < least]
  if (length(short)) {
    refuse("common.small_group", groups = listing(group_name(group, short)), least = least)
  }
}

#' The groups of analysed rows, for a method that also works without groups. NULL where there is
#' no `group`, or only one level of it.
comparable_groups <- function(data, group, most) {
  if (is.null(group)) {
    return(NULL)
  }
  groups <- as.factor(data[[group]])
  if (nlevels(groups) > most) {
    refuse("common.too_many_groups", column = label_of(group), count = nlevels(groups), most = most)
  }
  if (nlevels(groups) > 1) {
    return(groups)
  }
  add_finding("common.single_group", group = in_group(group, levels(groups)))
  NULL
}

#' Counts rows that the analysis leaves out, as the fact `name`. `reason` follows the count.
exclude <- function(name, count, reason, unit = "people") {
  collect("exclusions", list(reason = unmarked(reason), count = count))
  .key <- if (unit == "studies") "rows.excluded_studies" else "common.excluded"
  collect("excluded", say(.key, count = fact(name, count, "count"), reason = reason))
}

#' Sets the step's n and says who was analysed. `unit` is "people", "rows", "pairs" or "studies".
report_rows <- function(used, available, unit = "people") {
  collected$n_used <- used
  population <- analysis$population
  counts <- fact(c("n_used", "n_available"), c(used, available), "count")
  add_text(role = "rows", sentences(
    describe_population(population, unit),
    say(
      if (used == available) "rows.analysed_all" else "rows.analysed",
      used = counts[1], available = counts[2], unit = say(paste0("rows.", unit))
    ),
    unlist(collected$excluded)
  ))
}

#' `population` may hold `counts`, the column by which each row of the file was repeated, and
#' `subset`, a filter in words, which `kept` so many `of` so many.
describe_population <- function(population, unit) {
  c(
    if (!is.null(population$counts)) say("rows.counted", column = population$counts),
    if (!is.null(population$subset)) {
      say(
        paste0("rows.subset_of_", if (unit %in% c("people", "studies")) unit else "rows"),
        subset = population$subset, kept = fact("n_subset", population$kept, "count"),
        all = fact("n_before_filter", population$of, "count")
      )
    }
  )
}
