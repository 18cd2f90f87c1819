# Figures of meta-analyses.

meta_forest_most_rows <- 100

#' `values` has each row's `estimate`, `low` and `high`. `last` is the cell after its interval.
meta_forest_rows <- function(label, values, cell, weight = NA, last = "", pooled = FALSE,
                             study = NA) {
  data.frame(
    label,
    estimate = values$estimate, low = values$low, high = values$high, weight, pooled,
    indent = FALSE, spans = FALSE, reference = FALSE, cell, last, study, row.names = NULL
  )
}

#' `counts` is a matrix of cells, with a row named for each study and its headings as column names.
meta_forest <- function(rows, meta, title, notes, counts = NULL, name = "forest",
                        label_heading = say("meta.study"), last_heading = say("meta.weight"),
                        place = "supplement") {
  if (nrow(rows) > meta_forest_most_rows) {
    return(add_text(say("figures.forest_too_long")))
  }
  column <- function(heading, cells) list(heading = heading, cells = cells)
  shares <- meta$kind == "percent"
  drawn <- rows[setdiff(names(rows), c("cell", "last", "study"))]
  if (shares) drawn[c("estimate", "low", "high")] <- 100 * drawn[c("estimate", "low", "high")]
  at <- match(rows$study, rownames(counts))
  side <- if (meta$layout %in% c("binary", "continuous")) "_treated"
  data <- list(
    rows = drawn, label_heading = label_heading, ratio = meta$ratio,
    before = lapply(colnames(counts), function(heading) {
      column(heading, ifelse(is.na(at), "", counts[at, heading]))
    }),
    after = c(
      list(column(meta_heading(meta), rows$cell)),
      if (any(nzchar(rows$last))) list(column(last_heading, rows$last))
    ),
    x_title = if (meta$ratio) say("figures.log_axis", measure = meta$noun) else meta$noun,
    sides = if (!shares) vapply(paste0("meta.", c("lower", "higher"), side), say, "")
  )
  if (shares) {
    data$x_range <- range(pretty(c(drawn$low, drawn$high)))
    data$x_title <- say("common.with_unit", label = meta$noun, unit = "%")
  }
  limits <- forest_limits(drawn, meta$ratio)
  cut <- any(drawn$low < limits[1] | drawn$high > limits[2], na.rm = TRUE)
  notes <- sentences(notes, if (cut) say("figures.forest_arrows"))
  add_figure(name, "forest", data, title, notes, place = place)
}

#' `points` are `filled` where trim and fill added them. The funnel stands on `centre`.
draw_funnel <- function(data, look) {
  colours <- look_colours(look, 2)
  deepest <- 1.05 * max(data$points$se)
  edge <- data.frame(x = data$centre + qnorm(0.975) * deepest * -1:1, se = deepest * c(1, 0, 1))
  filled <- data$points$filled
  plot <- ggplot(mapping = aes(.data$x, .data$se)) + list(
    geom_polygon(data = edge, fill = "grey95", colour = "grey50", linetype = 2, linewidth = 0.3),
    geom_vline(xintercept = data$centre, colour = "grey35", linewidth = 0.4),
    geom_point(data = data$points, shape = ifelse(filled, 1, 16), colour = colours[1 + filled]),
    scale_y_reverse()
  )
  finished_plot(plot, data, look, 3.4)
}

draw_bubbles <- function(data, look) {
  colours <- look_colours(look, 2)
  plot <- ggplot(mapping = aes(.data$x, .data$y)) + list(
    geom_smooth(
      aes(ymin = .data$low, ymax = .data$high), data$line,
      stat = "identity", colour = colours[2], linewidth = 0.6
    ),
    geom_point(aes(size = .data$weight), data$points, colour = colours[1], alpha = 0.55),
    scale_size_area(max_size = 7, guide = "none")
  )
  finished_plot(plot, data, look, 3.4)
}

#' `lines` are the curve, the confidence region and the prediction region, by `of`.
draw_summary_roc <- function(data, look) {
  colours <- look_colours(look, 2)
  style <- aes(group = .data$of, linetype = factor(.data$of, 1:3))
  plot <- ggplot(mapping = aes(.data$x, .data$y)) + list(
    geom_point(aes(size = .data$n), data$points, shape = 1, colour = "grey35"),
    geom_path(style, data$lines, colour = colours[1], linewidth = 0.6),
    geom_point(data = data$summary, shape = 18, size = 3.5, colour = colours[2]),
    scale_size_area(max_size = 5, guide = "none"),
    scale_linetype_manual(values = c(`1` = "solid", `2` = "dashed", `3` = "dotted"), guide = "none")
  )
  limits <- c(0, 100)
  finished_plot(plot, data, look, look$width - 0.8, limits, limits, style = theme(aspect.ratio = 1))
}
