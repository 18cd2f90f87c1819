# A figure is the name of a drawing and the plain data that it shows. The data are saved beside the
# PNG and the SVG, so that it can be drawn again with another look and no model fitted.

#' All that saved data may ask for, with the fields of a look that each takes beside its size.
#' `draw(data, look)` returns a `grob`, and its `width` and `height` in inches.
drawings <- function() {
  x <- c("x_title", "x_range", "colours")
  both <- c(x, "y_title", "y_range")
  list(
    agreement = list(draw = draw_agreement, looks = both),
    boxes = list(draw = draw_boxes, looks = setdiff(both, "x_range")),
    bubbles = list(draw = draw_bubbles, looks = both),
    correlations = list(draw = draw_correlations, looks = "colours"),
    curves = list(draw = draw_curves, looks = both),
    cut_search = list(draw = draw_cut_search, looks = both),
    decision = list(draw = draw_decision, looks = both),
    distributions = list(draw = draw_distributions, looks = both),
    dose_response = list(draw = draw_dose_response, looks = both),
    fitted_curves = list(draw = draw_fitted_curves, looks = both),
    flow = list(draw = draw_flow),
    forest = list(draw = draw_forest, looks = c(x, "favours")),
    funnel = list(draw = draw_funnel, looks = c(x, "y_title")),
    histograms = list(draw = draw_histograms, looks = c("y_title", "colours")),
    identity = list(draw = draw_identity, looks = both),
    margin = list(draw = draw_margin, looks = x),
    means = list(draw = draw_means, looks = setdiff(both, "x_range")),
    nomogram = list(draw = draw_nomogram),
    overlap = list(draw = draw_overlap, looks = c(x, "y_title")),
    paths = list(draw = draw_paths),
    patterns = list(draw = draw_patterns, looks = c("x_title", "colours")),
    penalty_path = list(draw = draw_penalty_path, looks = both),
    penalty_tuning = list(draw = draw_penalty_tuning, looks = both),
    power = list(draw = draw_power, looks = both),
    quantiles = list(draw = draw_quantiles, looks = c("x_title", "y_title", "colours")),
    ranges = list(draw = draw_ranges, looks = x),
    rate_trends = list(draw = draw_rate_trends, looks = both),
    reference = list(draw = draw_reference, looks = both),
    residuals = list(draw = draw_residuals, looks = c("y_title", "y_range", "colours")),
    scatter = list(draw = draw_scatter, looks = both),
    series = list(draw = draw_series, looks = setdiff(both, "x_range")),
    square = list(draw = draw_square, looks = both),
    summary_roc = list(draw = draw_summary_roc, looks = both),
    stacked = list(draw = draw_stacked, looks = x)
  )
}

#' `name` is ours, never the user's: it becomes part of a file name. `data` is a named list of
#' vectors, data frames and such lists, and holds nothing that the figure does not show. `width` is
#' in inches. `place` is where a manuscript puts it. `looks` adds to those of the `drawing`.
add_figure <- function(name, drawing, data, title, notes = character(), width = 6.5,
                       place = "supplement", looks = character()) {
  file <- paste0(figure_stem(name), ".json")
  titles <- intersect(c("x_title", "y_title", "legend_title"), names(Filter(length, data)))
  data[titles] <- lapply(data[titles], capitalised)
  saved <- list(drawing = drawing, width = width, data = as_plain(data))
  jsonlite::write_json(saved, file, auto_unbox = TRUE, digits = I(10), na = "null", null = "null")
  # From the file, so that what is drawn now is what will be drawn again.
  laid <- lay_out(read_figure(file))
  save_figure(laid, figure_stem(name))
  looks <- c(drawings()[[drawing]]$looks, looks, "width", "height")
  collect_figure(name, title, notes, laid, place, looks)
}

#' Of written code, which has only a ggplot or a function that draws.
add_picture <- function(name, plot, title) {
  stem <- figure_stem(name)
  size <- list(width = 6.5, height = 4)
  register_figure_font()
  draw_again <- on_file(stem, "png", size, function() {
    if (is.function(plot)) {
      return(draw_with(plot))
    }
    grob <- if (inherits(plot, "patchwork")) patchwork::patchworkGrob(plot) else ggplotGrob(plot)
    grid::grid.draw(grob)
    function() grid::grid.draw(grob)
  })
  on_file(stem, "svg", size, draw_again)
  collect_figure(name, title, character(), size, "main", character())
}

figure_stem <- function(name) {
  file.path(analysis$out, paste0(collected$id, "-", name))
}

collect_figure <- function(name, title, notes, size, place, looks) {
  collect("blocks", list(
    type = "figure", name = basename(figure_stem(name)), title = as_rich(capitalised(title)),
    notes = as_rich_list(capitalised(notes)), width = size$width, height = size$height,
    place = place, looks = as.list(looks)
  ))
}

# JSON has no infinity, so this stands for it.
endless <- 1e300

as_plain <- function(value) {
  if (is.data.frame(value)) {
    return(list(.columns = lapply(value, function(column) I(as_plain(column)))))
  }
  if (is.list(value)) {
    return(lapply(value, as_plain))
  }
  if (is.character(value)) {
    return(unmarked(as.vector(value)))
  }
  value <- as.vector(unclass(value))
  if (is.double(value)) pmin(pmax(value, -endless), endless) else value
}

# jsonlite's own simplifying would take the labels "NA" and "Inf" for numbers.
from_plain <- function(value) {
  if (is.double(value)) {
    return(ifelse(abs(value) >= endless, value * Inf, value))
  }
  if (!is.list(value)) {
    return(value)
  }
  if (identical(names(value), ".columns")) {
    return(list2DF(lapply(value$.columns, from_plain)))
  }
  if (!is.null(names(value)) || (length(value) && is.list(value[[1]]))) {
    return(lapply(value, from_plain))
  }
  value[!lengths(value)] <- NA
  if (all(is.na(value))) as.numeric(value) else from_plain(unlist(value))
}

read_figure <- function(file) {
  from_plain(jsonlite::read_json(file))
}

#' Draws `saved` data with a `look`, whose fields are those of Look in the Python schema.
lay_out <- function(saved, look = list()) {
  if (!isTRUE(saved$drawing %in% names(drawings()))) {
    stop(errorCondition("A figure's saved data name no known drawing.", code = "bad_figure"))
  }
  register_figure_font()
  # Text is measured on a device.
  ragg::agg_capture(1, 1, res = 300)
  on.exit(grDevices::dev.off())
  look$width <- look$width %||% saved$width
  laid <- drawings()[[saved$drawing]]$draw(saved$data, look)
  list(grob = laid$grob, width = round(laid$width, 2), height = round(laid$height, 2))
}

#' Writes what lay_out() returned as `stem` in each of `formats`.
save_figure <- function(laid, stem, formats = c("png", "svg"), dpi = 300) {
  for (format in formats) on_file(stem, format, laid, function() grid::grid.draw(laid$grob), dpi)
}

#' Returns what `draw` does. `dpi` is a TIFF's; a PNG's is always 300.
on_file <- function(stem, format, size, draw, dpi = 300) {
  file <- paste0(stem, ".", format)
  switch(format,
    png = ragg::agg_png(file, size$width, size$height, units = "in", res = 300),
    svg = svglite::svglite(file, size$width, size$height),
    pdf = grDevices::cairo_pdf(file, size$width, size$height),
    tiff = ragg::agg_tiff(file, size$width, size$height, "in", res = dpi, compression = "lzw")
  )
  drawn <- tryCatch(draw(), finally = grDevices::dev.off())
  if (format == "svg") {
    lines <- readLines(file, encoding = "UTF-8", warn = FALSE)
    lines <- sub("font-family: [^;]*;", paste0("font-family: ", svg_fonts, ";"), lines)
    writeLines(lines, file, useBytes = TRUE)
  }
  drawn
}

#' Returns a function that draws the same again, with the same random jitter.
draw_with <- function(plot) {
  seed <- globalenv()$.Random.seed
  draw <- function() {
    assign(".Random.seed", seed, globalenv()) # nolint: object_name_linter.
    graphics::par(family = figure_font)
    grDevices::dev.control("enable")
    drawn <- withVisible(plot())
    if (drawn$visible && inherits(drawn$value, c("ggplot", "trellis"))) print(drawn$value)
    if (!length(grDevices::recordPlot()[[1]])) {
      fail("bad_figure", "The function given to show_figure() drew nothing.")
    }
  }
  draw()
  draw
}
