# Two ways of measuring one quantity, against the line of identity.

#' The first of `columns` goes up the page. `line` is an intercept and a slope, which `note` names.
add_identity_figure <- function(values, columns, line = NULL, note = NULL) {
  points <- data.frame(x = values[, 2], y = values[, 1])
  crowded <- nrow(points) > 3000
  data <- list(
    points = if (crowded) scatter_bins(points, 150)[c("x", "y")] else points,
    limits = range(values), line = unname(line),
    x_title = heading_of(columns[2]), y_title = heading_of(columns[1])
  )
  data$points <- data$points[order(data$points$x, data$points$y), ]
  notes <- sentences(say("measurements.identity"), note, if (crowded) say("measurements.thinned"))
  title <- say("figures.scatter_title", pair = listing(noun_of(columns)))
  add_figure("identity", "identity", data, title, notes, 4.5, "main")
}

draw_identity <- function(data, look) {
  colours <- look_colours(look, 2)
  plot <- ggplot(data$points, aes(.data$x, .data$y)) + list(
    dashed_line(geom_abline, slope = 1, intercept = 0),
    geom_point(colour = colours[1], alpha = 0.6, size = 1.5, stroke = 0),
    if (!is.null(data$line)) {
      geom_abline(intercept = data$line[1], slope = data$line[2], colour = colours[2])
    }
  )
  finished_plot(plot, data, look, look$width - 0.8, data$limits, data$limits)
}
