# What the figures of survival and of cumulative incidence show. See figure_steps.R for the drawing.

km_figure <- function(curves, caption, words, notes = NULL) {
  points <- do.call(rbind, lapply(seq_along(curves), function(index) {
    fit <- curves[[index]]$fit
    data.frame(
      group = index, time = c(0, fit$time), estimate = c(1, fit$surv),
      low = c(1, fit$lower), high = c(1, fit$upper), censored = c(FALSE, fit$n.censor > 0)
    )
  }))
  points[points$estimate == 1, c("low", "high")] <- 1
  # The end of an interval is not the end of a person's follow-up.
  marked <- is.null(curves[[1]]$rows$entry)
  ratios <- hazard_ratio_lines(words, "figures.hazard_ratio")
  add_survival_figure(
    "survival", points, points[points$censored & marked, ], curves, words,
    c(ratios, caption), "figures.km_title",
    c(say("figures.bands"), if (marked) say("figures.censored"), notes, attr(ratios, "note"))
  )
}

adjusted_figure <- function(points, curves, words, note) {
  ratios <- hazard_ratio_lines(words, "figures.adjusted_hazard_ratio")
  add_survival_figure(
    "adjusted", points, points[0, ], curves, words, ratios, "figures.adjusted_title",
    c(note, say("figures.bands"), attr(ratios, "note"))
  )
}

add_survival_figure <- function(name, points, marks, curves, words, caption, .title, notes) {
  title <- curves_title(.title, words$event, words$group)
  if (!is.null(words$population)) {
    title <- say("figures.within", title = title, population = words$population)
  }
  add_curves(
    name, points, marks,
    followed = lapply(curves, `[[`, "rows"), labels = vapply(curves, `[[`, "", "label"),
    codes = unlist(lapply(curves, `[[`, "code")), words = words, title, notes,
    y_title = survival_title(words$event), caption = caption, landmark = !is.null(words$landmark)
  )
}

curves_title <- function(.key, event, group) {
  if (is.null(group)) {
    return(say(.key, event = event))
  }
  say(paste0(.key, "_by"), event = event, group = noun_of(group))
}

# To be free of an event is to survive only where the event is death.
survival_title <- function(event) {
  is_death <- grepl(say("figures.death"), event, ignore.case = TRUE)
  say(if (is_death) "figures.survival" else "figures.event_free")
}

#' The hazard ratios between the groups that the step has recorded under the curves' adjustment.
#' Those of more than four groups are left to the table.
hazard_ratio_lines <- function(words, .key) {
  found <- Filter(function(each) {
    identical(each$measure, "hr") && identical(each$exposure, words$group) &&
      !is.null(each$low) && !is.null(each$reference) && is.null(each$modifier) &&
      (is.null(words$adjustment) ||
         (each$role == "main" && setequal(unlist(each$adjustment), words$adjustment)))
  }, unique(collected$estimates))
  field <- function(name) unlist(lapply(found, `[[`, name))
  if (!length(found) %in% 1:3 || anyDuplicated(field("level"))) {
    return(NULL)
  }
  shown <- function(name) vapply(found, function(each) each[[name]]$text, "")
  ratio <- say("figures.interval", value = shown("value"), low = shown("low"), high = shown("high"))
  named <- function(codes) group_name(words$group, codes)
  if (length(found) > 1) {
    groups <- group_labels(words$group, field("level"))
    lines <- c(say(.key), say("figures.of_group", group = groups, ratio = ratio))
    note <- say("figures.ratios_note", second = named(field("reference")[1]))
  } else {
    lines <- say("figures.named_ratio", name = say(.key), ratio = ratio)
    note <- say(
      "figures.ratio_note",
      first = named(field("level")), second = named(field("reference"))
    )
  }
  structure(lines, note = note)
}

incidence_figure <- function(cause, sample, p) {
  indices <- seq_along(cause$steps)
  curves <- do.call(rbind, lapply(indices, \(index) cbind(group = index, cause$steps[[index]])))
  curves[curves$estimate == 0, c("low", "high")] <- 0
  marks <- do.call(rbind, lapply(indices, function(index) {
    time <- sort(sample$time[cause$status == 0 & as.integer(sample$group) == index])
    own <- cause$steps[[index]]
    estimate <- own$estimate[findInterval(time, own$time)]
    data.frame(group = rep(index, length(time)), time, estimate)
  }))
  add_curves(
    paste0(sub("_", "-", cause$prefix), "incidence"), curves, marks, unname(sample$times),
    sample$labels, sample$codes, sample,
    curves_title("figures.incidence_title", cause$label, if (length(indices) > 1) sample$column),
    c(say("figures.bands"), say("figures.censored"), say("figures.incidence_note")),
    y_title = say("figures.incidence"),
    y_most = min(1, max(pretty(c(0, 0.01, curves$estimate, curves$high)))),
    caption = if (!is.null(p)) say("figures.gray", p = p),
    place = if (nzchar(cause$prefix)) "supplement" else "main"
  )
}

#' The band draws the area: from zero to the curve, until the horizon.
rmst_figure <- function(curves, tau, words) {
  points <- do.call(rbind, lapply(seq_along(curves), function(index) {
    fit <- curves[[index]]$fit
    time <- c(0, sort(union(fit$time, min(tau, curves[[index]]$last))))
    estimate <- c(1, c(1, fit$surv)[findInterval(time[-1], fit$time) + 1])
    data.frame(
      group = index, time = time, estimate = estimate,
      low = 0, high = ifelse(time < tau, estimate, NA),
      censored = c(FALSE, time[-1] %in% fit$time[fit$n.censor > 0])
    )
  }))
  add_curves(
    "rmst", points, points[points$censored, ],
    followed = lapply(curves, `[[`, "time"), labels = vapply(curves, `[[`, "", "label"),
    codes = unlist(lapply(curves, `[[`, "code")), words = words,
    say("figures.rmst_title", event = words$event),
    c(say("figures.rmst_note", tau = words$tau), say("figures.censored")),
    y_title = survival_title(words$event), horizon = tau
  )
}

#' `curves` has the columns group (1, 2 and so on), time, estimate, low and high, and starts at
#' time 0; `marks` has group, time and estimate. `followed` has each group's for count_at_risk(),
#' `labels` their names, and `codes` their names in facts (NULL for a single curve). `words` has the
#' time_words().
add_curves <- function(name, curves, marks, followed, labels, codes, words, title, notes, y_title,
                       y_most = 1, caption = NULL, landmark = FALSE, horizon = NULL,
                       place = "main") {
  last <- max(vapply(followed, function(each) max(followed_rows(each)$time), 0))
  axes <- time_axes(followed, last, words$unit, words$shown, landmark)
  own <- axes[[1]]
  limits <- time_limits(last * own$factor, names(axes)[1], own$step)
  times <- signif(time_breaks(limits, names(axes)[1], own$step) / own$factor, 12)
  times <- times[times <= last * (1 + 1e-9)]
  for (at in seq_along(followed)) count_at_risk(followed[[at]], times, codes[at])
  plotted <- function(points, columns) {
    points$group <- as.integer(points$group)
    points <- thin_times(points, last)
    cbind(points[c("group", "time")], round(100 * points[columns], 3))
  }
  data <- list(
    curves = plotted(curves, c("estimate", "low", "high")), marks = plotted(marks, "estimate"),
    labels = labels, axes = axes, last = last, y_title = y_title, y_most = 100 * y_most,
    caption = caption, horizon = horizon, at_risk_title = at_risk_title(followed[[1]])
  )
  add_figure(
    name, "curves", data, title, sentences(notes),
    place = place, looks = if (!is.null(words$unit)) "time_unit"
  )
}

#' Keeps each group's first row and its last in each sliver of the axis too thin to see.
thin_times <- function(points, last, slivers = 2000) {
  sliver <- points$group * 2 * slivers + ceiling(slivers * points$time / last)
  points[!duplicated(sliver, fromLast = TRUE) | !duplicated(points$group), ]
}

#' The groups that a model's curves are drawn for: the levels of its first predictor, where that
#' has a few, or else everyone. Returns the `column`, and each group's `rows`, `codes` and `labels`.
curve_groups <- function(model) {
  column <- model$spec$exposure %||% names(model$coding)[1]
  rows <- seq_len(nrow(model$rows))
  values <- factor(model$frame$rows[[column]])
  if (!has_levels(model$coding[[column]]) || nlevels(values) > 6) {
    return(list(rows = list(rows), labels = say("common.overall")))
  }
  list(
    column = column, rows = unname(split(rows, values)), codes = levels(values),
    labels = group_labels(column, levels(values))
  )
}
