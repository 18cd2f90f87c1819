# Trials with a row for each subject at each scheduled visit.

#' The codes, earliest first: as the user ordered them, or by the numbers in "Week 4", "Week 12".
visit_order <- function(data, visit, visits) {
  codes <- unlist(visits) %||% levels(factor(data[[visit]]))
  if (is_ordered(visit)) {
    return(codes)
  }
  times <- suppressWarnings(as.numeric(codes))
  number <- "[0-9]+(\\.[0-9]+)?"
  if (anyNA(times) && all(grepl(number, codes)) && !has_variation(sub(number, "", codes))) {
    times <- as.numeric(regmatches(codes, regexpr(number, codes)))
  }
  if (anyNA(times) || anyDuplicated(times)) {
    shown <- listing(level_label(visit, codes))
    keep <- remedy(say("arms.use_order", visits = shown), list(visits = I(codes)))
    refuse("arms.unordered", column = noun_of(visit), visits = shown, .remedies = list(keep))
  }
  codes[order(times)]
}

#' "at week 6".
at_visit <- function(visit, codes) {
  say("arms.at_visit", visit = level_phrase(visit, codes))
}

main_visit <- function(visit, codes, chosen) {
  if (!is.null(chosen) && !chosen %in% codes) {
    refuse("arms.visit_left_out", visit = level_phrase(visit, chosen))
  }
  chosen %||% tail(codes, 1)
}

#' Refuses a visit at which the outcome `y` follows from the `design`, as a baseline does.
refuse_fixed_visit <- function(y, design, visit, codes, code) {
  left <- lm.fit(cbind(1, design), y - mean(y))$residuals
  if (!really_varies(y) || sum(left^2) < 1e-10 * sum((y - mean(y))^2)) {
    shown <- level_phrase(visit, code)
    without <- remedy(say("arms.without_visit", visit = shown), list(visits = setdiff(codes, code)))
    refuse("arms.fixed_visit", visit = shown, .remedies = list(if (length(codes) > 2) without))
  }
}

#' One row for each subject, with their `columns`, and the `outcomes` as a matrix of subjects by
#' visits. A subject stays even if they have no outcome at any of the visits `codes`.
subjects_by_visit <- function(data, outcome, subject, visit, codes, columns) {
  placed <- !is.na(data[[subject]]) & (!is.na(data[[visit]]) | is.na(data[[outcome]]))
  if (!all(placed)) {
    reason <- say("pairs.unplaced", subject = noun_of(subject), group = noun_of(visit))
    exclude("n_unplaced", sum(!placed), reason)
  }
  data <- data[placed, , drop = FALSE]
  if (nrow(data) < 2) refuse("common.too_few_rows", count = nrow(data), least = 2)
  ids <- sort(unique(data[[subject]]), method = "radix")
  who <- match(data[[subject]], ids)
  subjects <- lapply(setNames(nm = columns), constant_values, rows = data, who, subject)
  seen <- data[[visit]] %in% codes & !is.na(data[[outcome]])
  refuse_repeated_rows(data[seen, ], subject, visit)
  outcomes <- matrix(NA_real_, length(ids), length(codes), dimnames = list(NULL, codes))
  outcomes[cbind(who, match(data[[visit]], codes))[seen, , drop = FALSE]] <- data[[outcome]][seen]
  subjects[[subject]] <- seq_along(ids)
  list(subjects = list2DF(subjects), outcomes = outcomes)
}
