# Rates over the years, with their fitted trends.

draw_rate_trends <- function(data, look) {
  plot <- ggplot(data$points, aes(.data$x, colour = as.character(.data$of))) + list(
    geom_line(aes(y = .data$fitted), linewidth = 0.7),
    geom_point(aes(y = .data$y), size = 1.5),
    series_scale(data$series, look),
    scale_x_continuous(breaks = function(limits) unique(round(pretty(limits))))
  )
  finished_plot(plot, data, look, 3.2)
}
