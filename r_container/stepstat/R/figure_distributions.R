# Figures of whole distributions.

#' At most `most` of the positions 1 to `count`, evenly spaced, with both ends.
spaced_positions <- function(count, most) {
  unique(round(seq(1, count, length.out = min(count, most))))
}

#' Normal Q-Q plots, a panel for each of `labels`. `lines` has each one's intercept and slope.
draw_quantiles <- function(data, look) {
  across <- min(if (look$width < 5 || length(data$labels) == 4) 2 else 3, length(data$labels))
  labels <- wrapped(data$labels, (look$width - 0.4) / across - 0.5, 8)
  plot <- ggplot(data$points, aes(.data$x, .data$y)) + list(
    geom_abline(
      aes(intercept = .data$intercept, slope = .data$slope), data$lines,
      linetype = "dashed", colour = "grey45"
    ),
    geom_point(colour = look_colours(look, 1), alpha = 0.6, size = 1),
    facet_wrap(
      vars(.data$at),
      ncol = across, scales = "free", labeller = as_labeller(setNames(labels, seq_along(labels)))
    )
  )
  down <- ceiling(length(labels) / across)
  finished_plot(plot, data, look, 0.7 + 1.6 * down, least = 0.5 * down)
}

#' Cumulative distributions, one for each of `series`.
draw_distributions <- function(data, look) {
  plot <- ggplot(data$points, aes(.data$x, .data$y, colour = as.character(.data$of))) + list(
    geom_step(aes(linetype = as.character(.data$of))),
    scale_linetype_manual(values = c("solid", "22"), guide = "none"),
    series_scale(data$series, look, key = list(linetype = c("solid", "22")))
  )
  finished_plot(plot, data, look, 2.9)
}
