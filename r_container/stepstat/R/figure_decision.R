# The decision curve. The last two of its `series` are treating all and treating none.

draw_decision <- function(data, look) {
  count <- length(data$series)
  lines <- rbind(data$lines, data.frame(of = count, x = c(0, data$most), y = 0))
  lines$of <- factor(lines$of, seq_len(count))
  labels <- wrapped(data$series, look$width / 2 - 0.7)
  colours <- c(look_colours(look, count - 2), "grey45", "black")
  plot <- ggplot(lines, aes(.data$x, .data$y, colour = .data$of, linetype = .data$of)) + list(
    geom_line(linewidth = 0.6),
    scale_colour_manual(NULL, values = colours, labels = labels),
    scale_linetype_manual(NULL, values = c(rep(1, count - 2), 2, 3), labels = labels),
    guides(colour = guide_legend(ncol = 2), linetype = guide_legend(ncol = 2))
  )
  style <- theme(legend.position = "bottom", legend.key.width = unit(20, "pt"))
  height <- 3.2 + 0.2 * ceiling(count / 2)
  finished_plot(plot, data, look, height, c(0, data$most), c(-0.2, 1.05) * data$top, style = style)
}
