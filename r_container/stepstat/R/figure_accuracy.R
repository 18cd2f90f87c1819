# Figures of accuracy and agreement.

roc_figure <- function(markers, words) {
  lines <- do.call(rbind, Map(function(marker, of) {
    points <- data.frame(of, x = 1 - marker$curve$specificities, y = marker$curve$sensitivities)
    # Steps finer than this do not show, and would swell the file.
    points[!duplicated(round(500 * (points$x + points$y))), ]
  }, unname(markers), seq_along(markers)))
  rates <- vapply(markers, function(marker) marker$correct / marker$totals, numeric(2))
  series <- vapply(markers, function(marker) {
    area <- format_number(marker$area, "index")
    say("figures.roc_legend", marker = capitalised(noun_of(marker$name)), area = area)
  }, "")
  data <- list(
    lines = in_percent(lines), series = series, most = 100, groups = NULL,
    cutoffs = in_percent(data.frame(of = seq_along(markers), x = 1 - rates[2, ], y = rates[1, ])),
    x_title = say("figures.roc_x"), y_title = say("figures.roc_y")
  )
  title <- say("figures.roc_title", event = words$event)
  add_figure("roc", "square", data, title, say("figures.roc_note"), 4.5, "main")
}

in_percent <- function(points) {
  shares <- names(points) != "of"
  points[shares] <- 100 * points[shares]
  points
}

#' `curves` holds the smooth curves at `grid`, named by their entries in the legend. With a `time`,
#' the risks are those by `at`, which is worded `when`.
calibration_figure <- function(y, time, risk, at, grid, curves, event, when = NULL, note = NULL) {
  risk <- signif(risk, 10)
  count <- max(2, min(10, length(risk) %/% 20))
  group <- if (length(grid)) ceiling(count * rank(risk) / length(risk)) else risk
  groups <- na.omit(do.call(rbind, lapply(split(seq_along(y), group), function(rows) {
    data.frame(x = mean(risk[rows]), observed_in_group(y[rows], time[rows], at))
  })))
  lines <- na.omit(data.frame(
    of = rep(seq_along(curves), each = length(grid)),
    x = rep(grid, length(curves)), y = pmin(1, pmax(0, unlist(curves, use.names = FALSE)))
  ))
  smoothed <- nrow(lines) > 0
  data <- list(
    lines = in_percent(lines), groups = in_percent(groups[c("x", "y", "low", "high")]),
    series = if (smoothed) vapply(paste0("figures.curve_", names(curves)), say, ""),
    most = 100 * max(groups$high, groups$x, lines$x, lines$y), cutoffs = NULL,
    x_title = say("figures.calibration_x"), y_title = say("figures.calibration_y")
  )
  kind <- if (!is.null(time)) "_survival"
  if (!is.null(time)) event <- say("net_benefit.by", event = event, when = when)
  notes <- sentences(
    say(paste0("figures.calibration_note", kind)), note,
    if (smoothed) say(paste0("figures.calibration_curves", kind))
  )
  add_figure(
    gsub("[^a-z0-9]", "-", horizon_key("calibration", at)), "square", data,
    say("figures.calibration_title", event = event), notes, 4.5, "main"
  )
}

#' The risk `y` with its limits. NA for a group whose curve ends before `at`.
observed_in_group <- function(y, time, at) {
  if (is.null(time)) {
    return(c(list(y = mean(y)), risk_limits(sum(y), length(y))[c("low", "high")]))
  }
  curve <- summary(survival::survfit(survival::Surv(time, y) ~ 1), times = at, extend = TRUE)
  risk <- if (max(time) >= at || curve$surv == 0) 1 - curve$surv else NA
  limits <- 1 - c(curve$upper, curve$lower)
  limits[is.na(limits)] <- risk
  list(y = risk, low = limits[1], high = limits[2])
}

#' A square panel of percentages, with its diagonal.
draw_square <- function(data, look) {
  series <- aes(colour = as.character(.data$of))
  plot <- ggplot(mapping = aes(.data$x, .data$y)) + list(
    dashed_line(geom_abline, slope = 1, intercept = 0),
    if (!is.null(data$groups)) {
      geom_pointrange(
        aes(ymin = .data$low, ymax = .data$high), data$groups,
        size = 0.25, linewidth = 0.3, colour = "grey25"
      )
    },
    if (nrow(data$lines)) {
      list(geom_path(series, data$lines, linewidth = 0.7), series_scale(data$series, look))
    },
    if (!is.null(data$cutoffs)) {
      geom_point(series, data$cutoffs, size = 2.4, shape = 21, fill = "white", stroke = 0.9)
    }
  )
  limits <- c(0, data$most)
  style <- theme(legend.position = "bottom", aspect.ratio = 1)
  finished_plot(plot, data, look, look$width - 0.8, limits, limits, style = style)
}

bland_altman_figure <- function(points, lines, words) {
  crowded <- nrow(points) > 2000
  if (crowded) {
    # Points that would cover one another only swell the file.
    cell <- function(values) round(80 * (values - min(values)) / max(diff(range(values)), 1e-300))
    points <- points[!duplicated(100 * cell(points$mean) + cell(points$difference)), ]
  }
  data <- list(
    points = points[order(points$mean), c("mean", "difference")],
    lines = lines[c("at", "low", "high", "label")],
    x_title = bland_altman_with_unit(say("figures.agreement_x"), words),
    y_title = bland_altman_with_unit(words$pair, words)
  )
  add_figure(
    "agreement", "agreement", data, say("figures.agreement_title", pair = words$pair),
    sentences(say("figures.agreement_note"), if (crowded) say("figures.thinned")),
    place = "main"
  )
}

#' The `lines` are the bias and its two limits.
draw_agreement <- function(data, look) {
  lines <- data$lines
  colours <- look_colours(look, 2)[c(1, 2, 2)]
  plot <- ggplot() + list(
    geom_rect(
      aes(ymin = .data$low, ymax = .data$high), lines,
      xmin = -Inf, xmax = Inf, fill = colours, alpha = 0.12
    ),
    geom_hline(yintercept = 0, colour = "grey60", linewidth = 0.3),
    geom_point(aes(.data$mean, .data$difference), data$points, size = 1.3, alpha = 0.6, stroke = 0),
    geom_hline(yintercept = lines$at, colour = colours, linetype = c(1, 2, 2)),
    scale_y_continuous(sec.axis = dup_axis(
      name = NULL, breaks = lines$at, labels = wrapped(lines$label, 0.2 * look$width, 8)
    ))
  )
  bare <- theme(axis.line.y.right = element_blank(), axis.ticks.y.right = element_blank())
  finished_plot(plot, data, look, 3.4, style = bare)
}
