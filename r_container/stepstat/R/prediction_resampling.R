# Internal validation: the whole development is repeated on resamples of its rows.

#' The resamples: `bootstrap` draws, or `folds` `repeats` times over, or each level of `by` (one
#' value for each row) left out in turn. Each has its own seed, so that learners which share a
#' scheme see the same rows.
resampling_scheme <- function(recipe, bootstrap = NULL, folds = NULL, repeats = NULL, by = NULL) {
  rounds <- if (!is.null(by)) {
    list(as.integer(factor(by)))
  } else if (!is.null(folds)) {
    replicate(repeats %||% 1, balanced_folds(recipe$y, folds), simplify = FALSE)
  }
  # In large data optimism is slight and varies little, while each refit is slow.
  draws <- bootstrap %||% max(20, min(200, 1e6 %/% length(recipe$y)))
  count <- if (is.null(rounds)) draws else sum(vapply(rounds, max, 0))
  list(rounds = rounds, seeds = sample.int(.Machine$integer.max, count))
}

#' Each fold gets its share of the events.
balanced_folds <- function(y, folds) {
  rep_len(seq_len(folds), length(y))[order(order(y, runif(length(y))))]
}

#' `lp` and `risk` for a frame of `rows`. `fitted` is a saved model, or a `function(rows, at)` that
#' gives those two.
predictions <- function(fitted, rows, at = NULL) {
  if (is.function(fitted)) {
    return(fitted(rows, at))
  }
  placed <- if (fitted$family == "cox") length(at) else !is.null(fitted$intercept)
  list(lp = linear_predictor(fitted, rows), risk = if (placed) predicted_risk(fitted, rows, at))
}

#' The mean performance() over `predicted`, a list of predictions() for each completed frame.
#' `also(y, time, risk)` gives further named measures.
mean_performance <- function(y, time, predicted, at, also = NULL, sets = NULL) {
  rowMeans(do.call(cbind, lapply(predicted, function(each) {
    further <- if (!is.null(also)) also(y, time, each$risk)
    c(performance(y, time, each$lp, each$risk, at, sets), further)
  })))
}

#' Its standard errors, by Rubin's rules where there are several frames.
pooled_errors <- function(y, time, predicted, at, sets = NULL) {
  over <- function(measure) {
    do.call(cbind, lapply(predicted, function(each) measure(y, time, each$lp, each$risk, at, sets)))
  }
  count <- length(predicted)
  between <- if (count > 1) (1 + 1 / count) * apply(over(performance), 1, var) else 0
  sqrt(rowMeans(over(performance_errors)^2) + between)
}

#' Validates what `learner(recipe, rows)` fits on those row numbers: see predictions(), or NULL
#' where it fails. `fitted` is its fit to all rows. Returns the `apparent` and `corrected` measures,
#' the `se` of performance()'s, the `count` of resamples and those `used`, and `keep(fit)` of each
#' as `kept`. Without the bootstrap, `held_out` has the first round's `rows`, `sets` and
#' `predicted`. Use folds for a learner that can fit its own rows perfectly, such as a forest.
resampled <- function(recipe, scheme = resampling_scheme(recipe), learner = develop, at = NULL,
                      also = NULL, keep = function(fit) NULL,
                      fitted = learner(recipe, seq_along(recipe$y)),
                      frames = completed_rows(recipe, seq_along(recipe$y))) {
  if (is.null(fitted)) refuse("validation.no_model")
  predicted <- lapply(frames, predictions, fitted = fitted, at = at)
  job <- list(
    recipe = recipe, learner = learner, at = at, also = also, keep = keep, frames = frames,
    apparent = mean_performance(recipe$y, recipe$time, predicted, at, also), predicted = predicted
  )
  found <- if (is.null(scheme$rounds)) bootstrapped(job, scheme) else cross_validated(job, scheme)
  c(list(fitted = fitted, apparent = job$apparent, count = length(scheme$seeds)), found)
}

#' A resample's fit and its predictions for `frames`. NULL where it has no fit, or has not seen a
#' level that the frames hold.
refitted <- function(job, rows, frames) {
  if (!any(job$recipe$y[rows] == 1)) {
    return(NULL)
  }
  tryCatch(
    if (!is.null(fit <- job$learner(job$recipe, rows))) {
      predicted <- lapply(frames, predictions, fitted = fit, at = job$at)
      if (!anyNA(predicted, recursive = TRUE)) list(fit = fit, predicted = predicted)
    },
    stepstat_refusal = function(refusal) NULL
  )
}

rows_of_predictions <- function(predicted, rows) {
  lapply(predicted, function(each) {
    risk <- if (length(each$risk)) as.matrix(each$risk)[rows, , drop = FALSE]
    list(lp = each$lp[rows], risk = risk)
  })
}

#' Each of `parts` has the predictions() of its own rows, for every frame of blind_rows(). They are
#' averaged into a list of one, since the noise of a single draw would flatten the slope.
joined_predictions <- function(parts) {
  lp <- lapply(parts, function(part) Reduce(`+`, lapply(part, `[[`, "lp")) / length(part))
  list(list(lp = unlist(lp), risk = do.call(rbind, lapply(parts, mean_risk))))
}

bootstrapped <- function(job, scheme) {
  y <- job$recipe$y
  time <- job$recipe$time
  imputed <- anyNA(job$recipe$rows)
  draws <- Filter(length, lapply(seq_along(scheme$seeds), function(index) {
    on.exit(progress(index, length(scheme$seeds)))
    set.seed(scheme$seeds[index])
    rows <- sample.int(length(y), replace = TRUE)
    if (is.null(again <- refitted(job, rows, job$frames))) {
      return(NULL)
    }
    own <- if (imputed) {
      lapply(completed_rows(job$recipe, rows), predictions, fitted = again$fit, at = job$at)
    } else {
      rows_of_predictions(again$predicted, rows)
    }
    optimism <- mean_performance(y[rows], time[rows], own, job$at, job$also) -
      mean_performance(y, time, again$predicted, job$at, job$also)
    list(optimism = optimism, kept = job$keep(again$fit))
  }))
  if (length(draws) < length(scheme$seeds) / 2) refuse("validation.no_model")
  optimism <- colMeans(do.call(rbind, lapply(draws, `[[`, "optimism")), na.rm = TRUE)
  list(
    corrected = job$apparent - optimism, se = pooled_errors(y, time, job$predicted, job$at),
    used = length(draws), kept = lapply(draws, `[[`, "kept")
  )
}

#' Each round's held-out predictions are judged together, and the rounds are averaged.
cross_validated <- function(job, scheme) {
  blind <- blind_rows(job$recipe)
  done <- 0
  rounds <- lapply(scheme$rounds, function(fold) {
    parts <- Filter(length, lapply(seq_len(max(fold)), function(set) {
      done <<- done + 1
      on.exit(progress(done, length(scheme$seeds)))
      set.seed(scheme$seeds[done])
      rows <- which(fold == set)
      frames <- lapply(blind, function(frame) frame[rows, , drop = FALSE])
      if (!is.null(again <- refitted(job, which(fold != set), frames))) {
        list(rows = rows, predicted = again$predicted, kept = job$keep(again$fit))
      }
    }))
    if (length(parts) <= max(fold) / 2) refuse("validation.no_model")
    rows <- unlist(lapply(parts, `[[`, "rows"))
    predicted <- joined_predictions(lapply(parts, `[[`, "predicted"))
    y <- job$recipe$y[rows]
    time <- job$recipe$time[rows]
    list(
      measures = mean_performance(y, time, predicted, job$at, job$also, fold[rows]),
      se = pooled_errors(y, time, predicted, job$at, fold[rows]),
      kept = lapply(parts, `[[`, "kept"),
      held_out = list(rows = rows, sets = fold[rows], predicted = predicted)
    )
  })
  mean_of <- function(part) colMeans(do.call(rbind, lapply(rounds, `[[`, part)), na.rm = TRUE)
  kept <- do.call(c, lapply(rounds, `[[`, "kept"))
  list(
    corrected = mean_of("measures"), se = mean_of("se"), used = length(kept), kept = kept,
    held_out = rounds[[1]]$held_out
  )
}

#' TRUE for the rows of `data` that `validate` keeps from development, and NA where its condition
#' is not known. A random split depends on the analysis's seed alone, so that every step of a flow
#' makes the same one. Both parts get their share of each level of the `outcome`.
held_out <- function(data, validate, outcome) {
  if (!is.null(validate$column)) {
    return(data[[validate$column]] == 1)
  }
  if (is.null(validate$split)) {
    return(rep(FALSE, nrow(data)))
  }
  place <- order(order(data[[outcome]], with_analysis_seed(runif(nrow(data)))))
  round(place * validate$split) > round((place - 1) * validate$split)
}
