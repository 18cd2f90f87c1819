# Histograms with reference limits, one under another.

draw_reference <- function(data, look) {
  colours <- look_colours(look, 2)
  count <- length(data$labels)
  labels <- setNames(wrapped(data$labels, look$width - 1, 8), seq_len(count))
  plot <- ggplot(data$bins) + list(
    geom_rect(
      aes(xmin = .data$low, xmax = .data$high, ymin = -Inf, ymax = Inf), data$lines,
      fill = colours[2], alpha = 0.15, na.rm = TRUE
    ),
    geom_rect(
      aes(xmin = .data$from, xmax = .data$to, ymin = 0, ymax = .data$count),
      fill = colours[1], alpha = 0.55, colour = "white", linewidth = 0.15
    ),
    geom_vline(aes(xintercept = .data$x), data$lines, colour = colours[2], linetype = "dashed"),
    if (count > 1) facet_wrap(vars(.data$at), ncol = 1, labeller = as_labeller(labels))
  )
  finished_plot(plot, data, look, min(6, 1.2 + 1.1 * count), least = 0.4 * count)
}
