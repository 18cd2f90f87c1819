# Smooth curves from a model, over the steps that were observed.

draw_fitted_curves <- function(data, look) {
  plot <- ggplot(mapping = aes(.data$time, .data$estimate, colour = as.character(.data$group))) +
    list(
      geom_step(data = data$observed, linewidth = 0.4),
      geom_line(data = data$fitted, linewidth = 0.7, linetype = "dashed"),
      series_scale(data$labels, look)
    )
  finished_plot(plot, data, look, 3, y = c(0, 100), style = theme(legend.position = "bottom"))
}
