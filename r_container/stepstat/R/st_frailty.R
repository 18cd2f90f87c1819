# Cox regression with a gamma frailty, of mean 1 and variance `theta`, that the rows of a
# `subject` share: a patient, a family or a centre.

frailty_most_variance <- 50

st_frailty <- function(data, time, outcome, event, subject, predictors = NULL, time_unit = NULL,
                       ties = "efron", ...) {
  spec <- model_spec(
    outcome, event, time,
    subject = subject, ties = ties, time_unit = time_unit, e_value = FALSE, ...,
    name = say("frailty.name")
  )
  spec$estimator <- "frailty"
  rows <- regression_rows(data, spec, predictors)
  count <- length(unique(rows[[subject]]))
  require_subjects(subject, count, least = 3)
  if (count == nrow(rows)) refuse("frailty.nothing_shared", column = noun_of(subject))
  model <- fitted_regression(rows, predictors, spec)
  model$note <- say("frailty.note", column = noun_of(subject))
  model <- report_model(model)
  clusters <- fact("n_clusters", count, "count")
  add_method(
    c("frailty.method", paste0("frailty.method_", ties)),
    column = noun_of(subject), count = clusters
  )
  if (is_sound(model)) frailty_report_variance(model)
  hazards <- report_hazards(frailty_held(model))
  report_checks(model, check_information(model), hazards)
  if (count < 10) add_finding("frailty.few_clusters", count = clusters)
  uses("survival")
  invisible()
}

#' For run_estimator(). The fit without frailties is the check of separation. `marginal` is the
#' log-likelihood with the frailties integrated out, and `unshared` is that without them.
fit_frailty <- function(frame, spec, run) {
  cluster <- frame$base$symbols$cluster
  frame$base$symbols$cluster <- NULL
  plain <- run_estimator(frame, revised(spec, estimator = "cox"))
  # The sparse approximation is close only where each cluster is a small part of the whole.
  term <- bquote(frailty(.(cluster), sparse = .(max(eval(cluster, frame$data)) > 50)))
  if (is.null(spec$theta)) term$eps <- 1e-7 else term$theta <- spec$theta
  object <- run(
    survival::coxph(
      the_formula, the_rows,
      ties = .(spec$ties), outer.max = 50, iter.max = 50, timefix = FALSE, x = TRUE
    ),
    model_formula(frame, further = c(frame$base$further, term))
  )
  fixed <- unlist(object$assign2[names(which(object$pterms == 0))])
  search <- object$history[[1]]
  list(
    object = object, coef = coef(object)[fixed], vcov = object$var[fixed, fixed, drop = FALSE],
    converged = plain$converged && isTRUE(all(search$done)), newton_step = plain$newton_step,
    theta = search$theta, marginal = search$c.loglik, unshared = plain$loglik
  )
}

#' The Cox model with the estimated frailties as an offset, for the test of proportional hazards.
frailty_held <- function(model) {
  frame <- model$frame
  name <- safe_names("log_frailty", names(frame$data))
  fixed <- drop(design_matrix(frame) %*% model$fit$coef)
  frame$data[[name]] <- model$fit$object$linear.predictors - fixed
  frame$base$symbols$cluster <- NULL
  frame$base$further <- c(frame$base$further, call("offset", as.name(name)))
  model$fit$plain <- run_estimator(frame, revised(model$spec, estimator = "cox"))$object
  model
}

frailty_report_variance <- function(model) {
  fit <- model$fit
  chi2 <- max(0, 2 * (fit$marginal - fit$unshared))
  theta <- if (chi2 > 1e-6) fit$theta else 0
  values <- c(theta, frailty_limits(model, theta))
  # Zero is the edge of what a variance can be, so half of the null distribution lies there.
  p <- if (theta > 0) pchisq(chi2, 1, lower.tail = FALSE) / 2 else 1
  column <- noun_of(model$spec$subject)
  from_model(model, {
    shown <- interval("frailty_variance", values[1], values[2], values[3], digits = 2)
    fact("frailty_chi2", chi2, "statistic")
    add_interval(
      "frailty_variance", shown,
      p = fact("frailty_p", p, "p"), outcome = model$spec$outcome, event = model$spec$event,
      role = "secondary"
    )
    add_text(role = "result", say(
      "frailty.variance",
      column = column, variance = shown$estimate, range = known_range(shown),
      p = p_phrase("frailty_p", p), tau = fact("kendall_tau", theta / (theta + 2), "index")
    ))
  })
  if (theta == 0) add_finding("frailty.no_variance", column = column)
}

#' The profile likelihood's limits. NA for one that was not found.
frailty_limits <- function(model, theta) {
  floor <- max(model$fit$marginal, model$fit$unshared) - qchisq(0.95, 1) / 2
  excess <- function(root) {
    if (root == 0) {
      return(model$fit$unshared - floor)
    }
    run_estimator(model$frame, revised(model$spec, theta = root^2))$marginal - floor
  }
  between <- function(...) value_or_na(uniroot(excess, sqrt(c(...)), tol = 1e-4)$root^2)
  c(if (excess(0) >= 0) 0 else between(0, theta), between(theta, frailty_most_variance))
}
