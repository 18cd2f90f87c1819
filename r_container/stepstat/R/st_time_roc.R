# Time-dependent ROC curves. A fact is named like `auc_365` for one marker, and `auc_365[nodes]` for
# several.

#' `direction` says which values of every marker mean an earlier event: "higher" or "lower".
st_time_roc <- function(data, time, outcome, event, predictors, survival_at = NULL,
                        direction = "higher", time_unit = NULL) {
  rows <- analysis_rows(data, c(time, outcome, predictors), least = 4)
  refuse_infinite(rows, predictors)
  observed <- marker_outcome(rows, outcome, event, time, time_unit, survival_at)
  horizons <- marker_horizons(observed, survival_at)
  rows_behind(nrow(rows))
  several <- length(predictors) > 1
  markers <- lapply(predictors, function(name) {
    if (!has_variation(rows[[name]])) refuse("roc.constant_marker", column = label_of(name))
    score <- rows[[name]] * if (direction == "higher") 1 else -1
    areas <- lapply(horizons, function(each) time_auc(score = score, censoring = each$censoring))
    list(name = name, of = if (several) name, score = score, areas = areas)
  })
  add_method(c("time_roc.method", if (several) "time_roc.method_comparison"))
  add_table(
    say("time_roc.title", event = observed$event),
    c(
      say("roc.marker"), say("common.time"), say("time_roc.cases"), say("time_roc.controls"),
      say("roc.area_heading")
    ),
    do.call(rbind, lapply(markers, time_roc_report, horizons, observed, direction)),
    notes = say("time_roc.note"), name = "areas", place = "main"
  )
  if (several) time_roc_comparisons(markers, horizons, observed)
  time_roc_figures(markers, horizons, observed)
  add_text(say("time_roc.assumes"), role = "check")
  invisible()
}

#' Writes a marker's sentence and findings, and returns its rows of the table.
time_roc_report <- function(marker, horizons, observed, direction) {
  label <- noun_of(marker$name)
  words <- list(marker = label, event = observed$event, direction = say(paste0("roc.", direction)))
  shown <- Map(function(area, horizon) {
    fact(key(paste0("se", horizon$suffix), marker$of), area$se)
    shown <- normal_interval(paste0("auc", horizon$suffix), area$estimate, area$se, marker$of, 0:1)
    about <- c(observed$about, exposure = marker$name)
    add_table_estimates(about, "time_auc", shown, at = horizon$when, n = n_analysed())
    if (is.na(shown$p)) add_finding("time_roc.no_interval", marker = label, when = horizon$when)
    list(
      phrase = say("time_roc.at", area = shown$phrase, when = horizon$when),
      cells = c(heading_of(marker$name), horizon$when, horizon$counts, shown$cell)
    )
  }, marker$areas, horizons)
  areas <- clauses(vapply(shown, `[[`, "", "phrase"))
  add_text(do.call(say, c("time_roc.result", words, areas = areas)), role = "result")
  if (mean(vapply(marker$areas, `[[`, 0, "estimate")) < 0.5) {
    turned <- if (is.null(marker$of)) list(other_direction(direction))
    do.call(add_finding, c("time_roc.auc_below_half", words, list(.remedies = turned)))
  }
  do.call(rbind, lapply(shown, `[[`, "cells"))
}

#' Holm's adjustment is over the pairs at one time.
time_roc_comparisons <- function(markers, horizons, observed) {
  pairs <- combn(markers, 2, simplify = FALSE)
  adjusted <- length(pairs) > 1
  cells <- lapply(seq_along(horizons), function(index) {
    horizon <- horizons[[index]]
    named <- function(name, pair) key(paste0(name, horizon$suffix), time_roc_pair(pair))
    differences <- lapply(pairs, function(pair) {
      first <- pair[[1]]$areas[[index]]
      second <- pair[[2]]$areas[[index]]
      normal_interval(
        paste0("auc_diff", horizon$suffix), first$estimate - second$estimate,
        influence_se(first$influence - second$influence), time_roc_pair(pair)
      )
    })
    do.call(rbind, Map(function(pair, shown, holm) {
      nouns <- list(first = noun_of(pair[[1]]$name), second = noun_of(pair[[2]]$name))
      label <- do.call(say, c("roc.minus", nouns))
      p <- fact(named("p", pair), shown$p, "p")
      holm <- if (adjusted) fact(named("p_holm", pair), holm, "p")
      add_table_estimates(
        observed$about, "auc_diff", shown,
        p = holm %||% p, n = n_analysed(), contrast = label, at = horizon$when,
        test = if (adjusted) say("crosstab.holm_test"), role = "secondary"
      )
      if (is.na(shown$p)) {
        do.call(add_finding, c("roc.no_comparison", nouns))
      } else if (!adjusted) {
        add_text(role = "result", say("time_roc.difference",
          when = horizon$when, pair = label, difference = shown$phrase,
          p = p_phrase(named("p", pair), shown$p)
        ))
      }
      c(capitalised(label), horizon$when, shown$cell, p, holm)
    }, pairs, differences, p.adjust(vapply(differences, `[[`, 0, "p"), "holm")))
  })
  add_table(
    say("time_roc.comparison_title"),
    c(
      say("common.comparison"), say("common.time"), say("roc.difference_heading"), say("common.p"),
      if (adjusted) say("roc.holm")
    ),
    do.call(rbind, cells),
    notes = if (adjusted) say("time_roc.comparison_note"), name = "comparisons"
  )
  if (adjusted) add_method("roc.method_holm")
}

time_roc_pair <- function(pair) {
  paste(pair[[1]]$name, "-", pair[[2]]$name)
}

#' One marker's times share a figure. Several markers have a figure for each time.
time_roc_figures <- function(markers, horizons, observed) {
  draw <- function(name, markers, times, labels, event) {
    areas <- unlist(lapply(markers, function(each) lapply(each$areas[times], `[[`, "estimate")))
    weighted_roc_figure(
      name, lapply(markers, `[[`, "score"), lapply(horizons[times], `[[`, "censoring"),
      say("figures.roc_legend", marker = capitalised(labels), area = format_number(areas, "index")),
      say("time_roc.figure", event = event, markers = listing(nouns)), say("time_roc.note")
    )
  }
  nouns <- noun_of(vapply(markers, `[[`, "", "name"))
  when <- vapply(horizons, `[[`, "", "when")
  if (length(markers) == 1) {
    return(draw("roc", markers, seq_along(horizons), when, observed$event))
  }
  for (index in seq_along(horizons)) {
    name <- paste0("roc", horizons[[index]]$suffix)
    draw(name, markers, index, nouns, event_by(observed$event, when[index]))
  }
}
