# Figures of a study's design: its power and its margin.

sample_size_figure <- function(study, analysed, enrolled) {
  multiples <- seq(max(0.1, 1.001 * sample_size_least(study) / min(analysed)), 2, length.out = 60)
  power_at <- function(multiple) 100 * sample_size_power(multiple * analysed, study)
  data <- list(
    curve = data.frame(total = multiples * sum(enrolled), power = vapply(multiples, power_at, 0)),
    total = sum(enrolled), power = power_at(1), y_title = say("figures.power"),
    x_title = say(if (startsWith(study$design, "paired")) "figures.pairs" else "figures.enrolled")
  )
  add_figure("power", "power", data, say("figures.power_title"), say("figures.power_note"), 5.5)
}

draw_power <- function(data, look) {
  colours <- look_colours(look, 2)
  plot <- ggplot(data$curve, aes(.data$total, .data$power)) + list(
    dashed_line(geom_hline, yintercept = data$power),
    dashed_line(geom_vline, xintercept = data$total),
    geom_line(colour = colours[1], linewidth = 0.7),
    annotate("point", data$total, data$power, colour = colours[2], size = 2.5),
    scale_x_continuous(labels = function(total) format(total, scientific = FALSE, trim = TRUE))
  )
  finished_plot(plot, data, look, 3, y = c(0, 100))
}

margin_figure <- function(fit, values, bounds, shown, title, note) {
  data <- list(
    difference = fit$scale * values, edge = fit$scale * bounds, x_title = fit$axis, none = fit$none,
    label = say("figures.margin", bound = shown)
  )
  add_figure("margin", "margin", data, title, note, place = "main")
}

draw_margin <- function(data, look) {
  at <- data$difference
  edge <- data$edge
  none <- data$none %||% 0
  colours <- look_colours(look, 2)
  plot <- ggplot() + list(
    annotate(
      "rect",
      xmin = edge, xmax = sign(edge - none) * Inf, ymin = -Inf, ymax = Inf,
      fill = colours[2], alpha = 0.12
    ),
    geom_vline(xintercept = none, colour = "grey45", linewidth = 0.3),
    geom_vline(xintercept = edge, colour = colours[2], linetype = "dashed"),
    annotate("pointrange", at[1], 0, xmin = at[2], xmax = at[3], colour = colours[1]),
    scale_x_continuous(
      expand = expansion(if (is.null(look$x_range)) 0.2 else 0),
      sec.axis = dup_axis(name = NULL, breaks = edge, labels = data$label)
    ),
    scale_y_continuous(breaks = NULL)
  )
  bare <- theme(axis.line.y = element_blank(), axis.line.x.top = element_blank())
  finished_plot(plot, data, look, 1.3, range(at, edge, none), style = bare, across = 0.9)
}
