# Figures of a penalised model: its coefficients along the penalty, and the cross-validation.

penalty_figures <- function(recipe, fit) {
  tuning <- fit$tuning
  arguments <- penalised_arguments(development_sample(recipe, seq_along(recipe$y)), recipe)
  path <- tuning$glmnet.fit %||% suppressWarnings(do.call(glmnet::glmnet, arguments))
  beta <- t(as.matrix(path$beta))
  # More colours than this cannot be told apart, so only the strongest terms are named.
  named <- head(order(-abs(fit$coef * recipe$spread)), min(7, sum(fit$coef != 0)))
  axis <- list(x_title = say("prediction_model.log_lambda"), chosen = log(fit$lambda))
  lines <- data.frame(
    x = log(path$lambda), y = c(beta), term = c(col(beta)), series = match(col(beta), named, 0)
  )
  add_figure(
    "path", "penalty_path",
    c(axis, list(
      lines = lines, labels = as.list(path_labels(recipe)[named]),
      y_title = say("prediction_model.standardised")
    )),
    say("prediction_model.path_title"), say("prediction_model.path_note")
  )
  if (is.null(tuning)) {
    return()
  }
  marks <- c(tuning$lambda.min, tuning$lambda.1se)
  shown <- fact(c("lambda_min", "lambda_1se"), marks)
  points <- data.frame(
    x = log(tuning$lambda), y = tuning$cvm, low = tuning$cvlo, high = tuning$cvup,
    size = unname(tuning$nzero)
  )
  add_figure(
    "tuning", "penalty_tuning",
    c(axis, list(
      points = points, marks = log(marks), y_title = say("prediction_model.deviance"),
      top_title = say("prediction_model.nonzero")
    )),
    say("prediction_model.tuning_title"),
    say("prediction_model.tuning_note", minimum = shown[1], one_se = shown[2]), 5.5
  )
}

#' A standardised coefficient is not per unit, so a number goes by its name alone.
path_labels <- function(recipe) {
  terms <- recipe$terms
  ifelse(is.na(terms$per), candidate_labels(recipe), capitalised(noun_of(terms$variable)))
}

draw_penalty_path <- function(data, look) {
  named <- data$lines$series > 0
  labels <- unlist(data$labels)
  plot <- ggplot(mapping = aes(.data$x, .data$y, group = .data$term)) + list(
    geom_hline(yintercept = 0, colour = "grey45", linewidth = 0.3),
    geom_line(data = data$lines[!named, ], colour = "grey75", linewidth = 0.4),
    if (any(named)) {
      list(
        geom_line(aes(colour = as.character(.data$series)), data$lines[named, ], linewidth = 0.7),
        series_scale(labels, look)
      )
    },
    dashed_line(geom_vline, xintercept = data$chosen)
  )
  finished_plot(plot, data, look, 3.2)
}

draw_penalty_tuning <- function(data, look) {
  points <- data$points
  ticks <- points[unique(round(seq(1, nrow(points), length.out = 10))), ]
  plot <- ggplot(points, aes(.data$x, .data$y)) + list(
    geom_linerange(aes(ymin = .data$low, ymax = .data$high), colour = "grey70", linewidth = 0.3),
    geom_point(colour = look_colours(look, 1), size = 1.2),
    dashed_line(geom_vline, xintercept = data$marks),
    scale_x_continuous(
      sec.axis = dup_axis(name = data$top_title, breaks = ticks$x, labels = ticks$size)
    )
  )
  finished_plot(plot, data, look, 3)
}
