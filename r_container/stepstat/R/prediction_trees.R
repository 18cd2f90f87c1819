# The random forest and gradient boosting, as learners for resampling: see predictions(). Each is
# tuned on the rows that it is given, and on no others.

forest_trees <- 300
boosting_most_trees <- 400
tree_most_sets <- 5

#' `grow(x, y, time, at)` returns a function of a matrix like `x`. With imputation, the predictions
#' are averaged over the first few completed data sets.
tree_learner <- function(grow, at) {
  function(recipe, rows) {
    fits <- lapply(head(completed_rows(recipe, rows), tree_most_sets), function(frame) {
      grow(tree_columns(recipe, frame), recipe$y[rows], recipe$time[rows], at)
    })
    function(rows, at) {
      predicted <- lapply(fits, do.call, list(tree_columns(recipe, rows)))
      mean_of <- function(part) Reduce(`+`, lapply(predicted, `[[`, part)) / length(predicted)
      risk <- mean_of("risk")
      list(lp = if (is.null(recipe$time)) qlogis(risk) else mean_of("lp"), risk = risk)
    }
  }
}

#' Every level has its own column, so that the choice of a reference changes nothing.
tree_columns <- function(recipe, rows) {
  x <- do.call(cbind, lapply(recipe$predictors, function(name) {
    levels <- levels(recipe$rows[[name]])
    if (is.null(levels)) {
      return(as.numeric(rows[[name]]))
    }
    1 * outer(as.character(rows[[name]]), if (length(levels) == 2) levels[2] else levels, `==`)
  }))
  colnames(x) <- paste0("x", seq_len(ncol(x)))
  x
}

#' Small leaves give extreme risks, so their size is chosen by the out-of-bag error.
grow_forest <- function(x, y, time, at) {
  grow <- if (is.null(time)) {
    function(size) {
      ranger::ranger(
        x = x, y = factor(y, 0:1), probability = TRUE, num.trees = forest_trees,
        min.node.size = size, verbose = FALSE
      )
    }
  } else {
    followed <- survival::Surv(coarse_times(y, time, at), y)
    function(size) {
      ranger::ranger(
        x = x, y = followed, splitrule = "extratrees", num.random.splits = 5,
        num.trees = forest_trees, min.node.size = size, verbose = FALSE
      )
    }
  }
  sizes <- round(max(10, nrow(x) / 100) * c(1, 3, 9))
  forests <- lapply(sizes[sizes <= max(10, nrow(x) / 2)], grow)
  forest_predictor(forests[[which.min(vapply(forests, `[[`, 0, "prediction.error"))]], at, nrow(x))
}

forest_predictor <- function(forest, at, n) {
  force(forest)
  # Every tree may agree on a risk of zero, which has no logarithm.
  least <- 0.5 / n
  function(x) {
    predicted <- predict(forest, x, verbose = FALSE)
    if (forest$treetype != "Survival") {
      return(list(risk = pmin(pmax(predicted$predictions[, "1"], least), 1 - least)))
    }
    hazard <- matrix(predicted$chf, nrow(x))
    reached <- findInterval(at, predicted$unique.death.times) + 1
    list(
      lp = log(pmax(rowMeans(hazard), least)),
      risk = 1 - exp(-cbind(0, hazard)[, reached, drop = FALSE])
    )
  }
}

#' A survival forest slows with each distinct time. An event moves to the end of its interval, and
#' a censored row to the nearer end, so that on average it is at risk for as long as it was.
coarse_times <- function(y, time, at) {
  ends <- sort(unique(c(0, quantile(time[y == 1], 1:30 / 30, type = 1), at, max(time))))
  middles <- head(ends, -1) + diff(ends) / 2
  ends[1 + ifelse(y == 1, findInterval(time, ends, left.open = TRUE), findInterval(time, middles))]
}

#' The depth and the number of trees are chosen by an inner cross-validation.
grow_boosting <- function(x, y, time, at) {
  # gbm breaks tied times by the order of the rows.
  shuffled <- sample(length(y))
  fit_on <- function(rows, training, depth, trees) {
    response <- if (is.null(time)) y[rows] else survival::Surv(time[rows], y[rows])
    leaf <- min(10, training %/% 8)
    # A Cox tree that finds no split aborts R, as would one grown on a subsample without events.
    if (!is.null(time) && !can_split(x[head(rows, training), , drop = FALSE], leaf)) {
      refuse("validation.no_model")
    }
    # It warns of a column that is constant in these rows, which it then leaves alone.
    suppressWarnings(gbm::gbm.fit(
      x[rows, , drop = FALSE], response,
      distribution = if (is.null(time)) "bernoulli" else "coxph", n.trees = trees,
      interaction.depth = depth, n.minobsinnode = leaf, shrinkage = 0.05,
      bag.fraction = if (is.null(time)) 0.5 else 1, nTrain = training,
      keep.data = FALSE, verbose = FALSE
    ))
  }
  fold <- balanced_folds(y, 3)[shuffled]
  depths <- c(1, 3)
  deviance <- vapply(depths, function(depth) {
    rowSums(vapply(1:3, function(set) {
      rows <- shuffled[order(fold == set)]
      fit_on(rows, sum(fold != set), depth, boosting_most_trees)$valid.error
    }, numeric(boosting_most_trees)))
  }, numeric(boosting_most_trees))
  best <- arrayInd(which.min(deviance), dim(deviance))
  fit <- fit_on(shuffled, length(y), depths[best[2]], best[1])
  score <- function(x) predict(fit, as.data.frame(x), n.trees = best[1])
  hazard <- if (!is.null(time)) matched_hazard(score(x), y, time, at)
  function(x) {
    lp <- score(x)
    list(lp = lp, risk = if (is.null(time)) plogis(lp) else 1 - exp(-outer(exp(lp), hazard)))
  }
}

can_split <- function(x, leaf) {
  any(apply(x, 2, function(values) diff(sort(values)[c(leaf, nrow(x) - leaf + 1)]) > 0))
}

#' The baseline hazard that makes the mean risk Kaplan-Meier's. A boosted model's own scores favour
#' those who lasted, so Breslow's estimate from them overstates the late risks.
matched_hazard <- function(score, y, time, at) {
  curve <- summary(survival::survfit(survival::Surv(time, y) ~ 1), times = at, extend = TRUE)
  vapply(pmin(pmax(curve$surv, 1e-6), 1 - 1e-6), function(survival) {
    excess <- function(level) mean(exp(-exp(level + score))) - survival
    exp(uniroot(excess, c(-1, 1), extendInt = "downX", tol = 1e-8)$root)
  }, 0)
}
