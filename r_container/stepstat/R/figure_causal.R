# A mediation's paths, and a series around an intervention.

#' `boxes` are the exposure, the mediator and the outcome. `arrows` label the paths from the first
#' to the second, the second to the third, and the first to the third.
draw_paths <- function(data, look) {
  width <- look$width
  wide <- 0.26 * width
  boxes <- wrapped(data$boxes, wide - 0.12)
  tall <- max(line_count(boxes)) * line_inches(9) + 0.2
  height <- max(look$height %||% 0, 2 * tall + 1.4)
  x <- c(0.05 + wide / 2, width / 2, width - 0.05 - wide / 2)
  y <- c(0.15 + tall / 2, height - 0.05 - tall / 2, 0.15 + tall / 2)
  text <- function(label, x, y, size = 8, ...) {
    style <- grid::gpar(fontfamily = figure_font, fontsize = size, lineheight = 1.05)
    grid::textGrob(label, x, y, default.units = "in", gp = style, ...)
  }
  side <- (x[1] + x[2] - wide / 2) / 2
  grob <- grid::grobTree(
    grid::rectGrob(x, y, wide, tall, default.units = "in", gp = grid::gpar(fill = "grey96")),
    grid::segmentsGrob(
      c(x[1], x[2] + wide / 2, x[1] + wide / 2), c(y[1] + tall / 2, y[2] - tall / 2, y[1]),
      c(x[2] - wide / 2, x[3], x[3] - wide / 2), c(y[2] - tall / 2, y[3] + tall / 2, y[3]),
      default.units = "in", arrow = grid::arrow(20, unit(7, "pt"), type = "closed"),
      gp = grid::gpar(fill = "black")
    ),
    text(boxes, x, y, 9),
    text(
      wrapped(data$arrows[1:2], side - 0.15, 8), c(side - 0.1, width - side + 0.1),
      mean(y[1:2]) + 0.05, hjust = 1:0, vjust = 0
    ),
    text(wrapped(data$arrows[3], 0.42 * width, 8), x[2], y[1] + 0.06, vjust = 0),
    text(wrapped(data$middle, 0.3 * width, 8), x[2], y[2] - tall / 2 - 0.15, vjust = 1)
  )
  list(grob = grob, width = width, height = height)
}

#' `points` and `lines` have `at`, `y` and the series that they are `of`. Each `piece` of the lines
#' is joined up, and piece 0 is dashed. The intervention is at `edge`.
draw_series <- function(data, look) {
  line <- function(rows, ...) geom_line(aes(group = .data$piece), rows, linewidth = 0.7, ...)
  expected <- data$lines$piece == 0
  plot <- ggplot(data$points, aes(.data$at, .data$y, colour = as.character(.data$of))) + list(
    geom_vline(xintercept = data$edge, colour = "grey45", linewidth = 0.4, linetype = "dotted"),
    geom_point(size = 1.6, alpha = 0.7),
    line(data$lines[!expected, ]),
    if (any(expected)) line(data$lines[expected, ], linetype = "dashed"),
    series_scale(data$series, look),
    scale_x_continuous(
      breaks = data$ticks$at, labels = data$ticks$label, guide = guide_axis(check.overlap = TRUE)
    )
  )
  finished_plot(plot, data, look, 3)
}
