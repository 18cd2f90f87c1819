# The test statistic at each cut-point that was tried.

draw_cut_search <- function(data, look) {
  colours <- look_colours(look, 2)
  top <- max(data$curve$z)
  plot <- ggplot(data$curve, aes(.data$cut, .data$z)) + list(
    dashed_line(geom_hline, yintercept = data$critical),
    if (nrow(data$curve) > 1) geom_line(colour = colours[1], linewidth = 0.6),
    annotate("point", data$cut, top, colour = colours[2], size = 2.5)
  )
  finished_plot(plot, data, look, 3, y = c(0, max(top, data$critical)))
}
