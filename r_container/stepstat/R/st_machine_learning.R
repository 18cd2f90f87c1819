# A random forest and gradient boosting beside the regression. A forest nearly reproduces its own
# rows, most of which the bootstrap would test it on, so all three share folds of cross-validation.

learning_most_work <- 3e6

#' `...` are the keys of development(), which shape the regression.
st_machine_learning <- function(data, outcome, event, predictors, time = NULL, survival_at = NULL,
                                time_unit = NULL, folds = NULL, repeats = 1, ...) {
  plan <- list(
    outcome = outcome, event = event, time = time, time_unit = time_unit,
    stated = sort(unique(survival_at))
  )
  lapply(c("ranger", "gbm"), loadNamespace)
  recipe <- development(
    data, outcome, event, time, predictors, ...,
    survival_at = plan$stated, time_unit = time_unit, least = 20
  )
  folds <- folds %||% if (length(recipe$y) > 1000) 5 else 10
  learning_check_work(recipe, folds * repeats)
  model <- final_development(recipe)$model
  at <- validation_horizons(recipe$y, recipe$time, model, plan)
  learners <- list(
    regression = develop, forest = tree_learner(grow_forest, at),
    boosting = tree_learner(grow_boosting, at)
  )
  scheme <- resampling_scheme(recipe, folds = folds, repeats = repeats)
  rounds <- learning_rounds(recipe, scheme, learners, at)
  words <- validation_naming(model, recipe$time, at, plan)
  words$about$adjustment <- recipe$predictors
  words$models <- learning_say(c(recipe$family, "forest", "boosting"))
  learning_method(recipe, at, folds, repeats)
  learning_performance(recipe, rounds, at, words)
  learning_calibration(recipe, rounds[[1]], at, words)
  learning_importance(recipe, rounds, words)
  used <- sum(vapply(rounds, function(round) length(unique(round$sets)), 0))
  counts <- fact(c("resamples", "resamples_used"), c(folds * repeats, used), "count")
  if (used < folds * repeats) {
    add_finding("machine_learning.failed_folds", count = counts[1], used = counts[2])
  }
  invisible()
}

learning_say <- function(keys) {
  vapply(paste0("machine_learning.", keys), say, "", USE.NAMES = FALSE)
}

#' Refuses at once what would not finish in the time that a step has.
learning_check_work <- function(recipe, fits) {
  frames <- completed_rows(recipe)
  columns <- ncol(tree_columns(recipe, frames[[1]]))
  work <- (length(recipe$y) + 200) * (columns + 10) * fits * min(length(frames), tree_most_sets)
  if (work > learning_most_work) {
    refuse("machine_learning.too_large", rows = length(recipe$y), columns = columns, fits = fits)
  }
}

#' For each round: the held-out `rows`, their `sets`, and each learner's `predicted` and
#' `importance`. A fold that one learner cannot predict is left out for all.
learning_rounds <- function(recipe, scheme, learners, at) {
  frames <- blind_rows(recipe)
  done <- 0
  lapply(scheme$rounds, function(fold) {
    parts <- Filter(length, lapply(seq_len(max(fold)), function(set) {
      done <<- done + 1
      on.exit(progress(done, length(scheme$seeds)))
      learning_fold(recipe, learners, frames, fold == set, at, scheme$seeds[done])
    }))
    if (length(parts) <= max(fold) / 2) refuse("validation.no_model")
    rows <- unlist(lapply(parts, `[[`, "rows"))
    predicted <- lapply(setNames(nm = names(learners)), function(learner) {
      joined_predictions(lapply(parts, function(part) part$predicted[[learner]]))
    })
    importance <- Reduce(`+`, lapply(parts, `[[`, "importance")) / length(parts)
    list(rows = rows, sets = fold[rows], predicted = predicted, importance = importance)
  })
}

learning_fold <- function(recipe, learners, frames, held, at, seed) {
  rows <- which(held)
  frames <- lapply(frames, function(frame) frame[rows, , drop = FALSE])
  fits <- list()
  for (name in names(learners)) {
    set.seed(seed)
    job <- list(recipe = recipe, learner = learners[[name]], at = at)
    fits[[name]] <- refitted(job, which(!held), frames)
    if (is.null(fits[[name]])) {
      return(NULL)
    }
  }
  order <- sample(length(rows))
  area <- function(lp) c_statistic(recipe$y[rows], recipe$time[rows], lp)
  importance <- do.call(cbind, lapply(fits, function(each) {
    area(each$predicted[[1]]$lp) - vapply(recipe$predictors, function(name) {
      shuffled <- replace(frames[[1]], name, list(frames[[1]][[name]][order]))
      area(predictions(each$fit, shuffled, at)$lp)
    }, 0)
  }))
  list(rows = rows, predicted = lapply(fits, `[[`, "predicted"), importance = importance)
}

#' How far the C statistic of `other` is above that of `base`, and the paired standard error, over
#' the pairs within `sets`. Each is a list of one predictions().
learning_difference <- function(y, time, other, base, sets) {
  response <- if (is.null(time)) survival::Surv(y) else survival::Surv(time, y)
  parts <- vapply(split(seq_along(y), sets), function(rows) {
    ranks <- cbind(tied_ranks(base[[1]]$lp[rows]), tied_ranks(other[[1]]$lp[rows]))
    fit <- survival::concordancefit(response[rows], ranks, reverse = !is.null(time))
    c(sum(fit$count[1, 1:3]), diff(fit$concordance), max(0, c(-1, 1) %*% fit$var %*% c(-1, 1)))
  }, numeric(3))
  parts <- parts[, parts[1, ] > 0, drop = FALSE]
  weights <- prop.table(parts[1, ])
  c(estimate = sum(weights * parts[2, ]), se = sqrt(sum(weights^2 * parts[3, ])))
}

learning_method <- function(recipe, at, folds, repeats) {
  development_method(recipe)
  add_method(
    paste0("machine_learning.method_", c("forest_", "boosting_"), recipe$family),
    trees = fact("forest_trees", forest_trees, "count"),
    most = fact("boosting_most_trees", boosting_most_trees, "count")
  )
  if (is_imputed(recipe)) {
    add_method("machine_learning.method_imputed", sets = fact("tree_sets", tree_most_sets, "count"))
  }
  add_method(
    paste0("machine_learning.method_", if (repeats > 1) "repeated" else "folds"),
    folds = fact("folds", folds, "count"), repeats = fact("repeats", repeats, "count")
  )
  if (is_imputed(recipe)) add_method("validation.method_blind")
  measures_method(recipe$time, at, ranked_together = FALSE)
  add_method(c("machine_learning.method_difference", "machine_learning.method_importance"))
  uses("ranger", "gbm", "survival")
}

learning_performance <- function(recipe, rounds, at, words) {
  averaged <- function(measure, learners, ...) {
    colMeans(do.call(rbind, lapply(rounds, function(round) {
      response <- list(recipe$y[round$rows], recipe$time[round$rows])
      do.call(measure, c(response, unname(round$predicted[learners]), ..., sets = list(round$sets)))
    })), na.rm = TRUE)
  }
  learners <- setNames(nm = names(rounds[[1]]$predicted))
  found <- lapply(learners, averaged, measure = mean_performance, list(at = at))
  measures <- c("c_statistic", "slope", "intercept", "auc", "brier")
  rows <- measure_rows(found[[1]], at, words, c(measures, if (length(at)) "observed_expected"))
  shown <- lapply(learners, function(learner) {
    se <- averaged(pooled_errors, learner, list(at = at))
    own <- found[[learner]]
    Map(measure_interval, rows$measure, rows$name, own[rows$name], se[rows$name], learner)
  })
  gains <- lapply(learners[-1], function(learner) {
    gain <- averaged(learning_difference, c(learner, "regression"))
    limits <- gain[["estimate"]] + c(-1, 1) * qnorm(0.975) * gain[["se"]]
    shown <- interval("c_difference", gain[["estimate"]], limits[1], limits[2], "index", learner)
    c(shown, is_better = limits[1] > 0)
  })
  learning_result(lapply(shown, `[[`, "c_statistic"), gains, words)
  cells <- vapply(shown, function(own) vapply(own, `[[`, "", "cell"), rows$label)
  differences <- c(say("machine_learning.reference"), vapply(gains, `[[`, "", "cell"))
  cells <- rbind(cells[1, ], differences, cells[-1, ])
  add_table(
    say("machine_learning.title", event = words$event),
    c(say("accuracy.measure"), capitalised(words$models)),
    cbind(append(rows$label, say("machine_learning.difference"), 1), cells),
    notes = sentences(
      say("machine_learning.note"), measures_note(recipe$y, recipe$time, found[[1]])
    ),
    name = "performance", place = "main"
  )
  if (anyNA(unlist(lapply(found, `[`, rows$name)))) add_finding("machine_learning.no_slope")
}

learning_result <- function(areas, gains, words) {
  record <- function(measure, shown, model, ...) {
    own <- list(measure, shown, n = n_analysed(), model = model, ...)
    do.call(add_interval, c(own, words$about))
  }
  Map(record, "c_statistic", areas, words$models)
  Map(record, "c_difference", gains, words$models[-1], role = "secondary")
  phrases <- function(shown) lapply(shown, `[[`, "phrase")
  better <- words$models[-1][vapply(gains, `[[`, TRUE, "is_better")]
  add_text(role = "result", sentences(
    do.call(say, c(
      "machine_learning.result", phrases(areas),
      event = words$event, model = words$models[1]
    )),
    do.call(say, c("machine_learning.result_difference", phrases(gains))),
    if (length(better)) {
      say("machine_learning.better", models = listing(better))
    } else {
      say("machine_learning.no_better")
    }
  ))
  add_text(say("machine_learning.comparators_only"), role = "check")
}

#' The smooth curves of the first round's held-out risks, at the last horizon.
learning_calibration <- function(recipe, round, at, words) {
  lines <- do.call(rbind, Map(function(predicted, of) {
    risk <- mean_risk(predicted)[, max(1, length(at))]
    grid <- calibration_grid(risk)
    observed <- calibration_curve(
      recipe$y[round$rows], recipe$time[round$rows], risk, tail(at, 1), grid
    )
    na.omit(data.frame(x = grid, y = pmin(pmax(observed, 0), 1), of = rep(of, length(grid))))
  }, unname(round$predicted), seq_along(round$predicted)))
  if (!nrow(lines)) {
    return()
  }
  event <- words$event
  if (length(at)) {
    event <- say("machine_learning.event_by", event = event, when = tail(words$when, 1))
  }
  data <- list(
    lines = lines, series = capitalised(words$models), most = max(pretty(c(lines$x, lines$y))),
    x_title = say("machine_learning.predicted"), y_title = say("machine_learning.observed")
  )
  add_figure(
    "calibration", "square", data, say("machine_learning.calibration_title", event = event),
    say("machine_learning.calibration_note"), 5
  )
}

learning_importance <- function(recipe, rounds, words) {
  falls <- Reduce(`+`, lapply(rounds, `[[`, "importance")) / length(rounds)
  falls <- falls[order(-rowMeans(falls)), , drop = FALSE]
  labels <- capitalised(noun_of(rownames(falls)))
  cells <- do.call(cbind, lapply(colnames(falls), function(learner) {
    fact(key(paste0("importance_", learner), rownames(falls)), falls[, learner], "index")
  }))
  title <- say("machine_learning.importance_title")
  note <- say("machine_learning.importance_note")
  add_table(
    title, c(say("common.variable"), capitalised(words$models)), cbind(labels, cells), note,
    name = "importance"
  )
  drawn <- head(falls, 15)
  data <- ranges_data(
    head(labels, 15), c(drawn), NA, NA, say("machine_learning.importance_axis"),
    bars = TRUE, row = c(row(drawn)), of = c(col(drawn)), series = capitalised(words$models)
  )
  notes <- sentences(note, if (nrow(falls) > 15) say("machine_learning.importance_first"))
  add_figure("importance", "ranges", data, title, notes)
}
