# Natural indirect and direct effects through one mediator, as differences in the outcome's mean.
# mediation::mediate() simulates the mediator, so even its point estimates vary with the seed. Here
# the mediator is integrated out, which for two linear models is the product of coefficients.

st_mediation <- function(data, outcome, exposure, mediator, predictors = NULL, event = NULL,
                         ci = "bootstrap", resamples = 1000, interacting = FALSE, per = NULL) {
  spec <- model_spec(outcome, event, exposure = exposure, per = per)
  columns <- all_predictors(c(mediator, predictors), spec)
  rows <- model_rows(data, spec, columns, least = 20)
  require_two_levels(rows, c(exposure, mediator))
  model <- fitted_model(rows, columns, spec)
  first <- fitted_model(
    rows, columns[-2], model_spec(mediator, model$coding[[2]]$levels[2], per = per)
  )
  for (each in list(first, model)) require_effect(each)
  own <- model$fit$estimates[1:2, ]
  if (anyNA(own)) refuse("causal.no_model", column = noun_of(mediator))
  sample <- mediation_sample(model, interacting)
  products <- !sample$binary_mediator && !sample$binary_outcome && !interacting
  if (ci == "sobel" && !products) {
    bootstrap <- remedy(say("mediation.use_bootstrap"), list(ci = "bootstrap"))
    refuse("mediation.sobel_is_linear", .remedies = list(bootstrap))
  }
  effects <- if (ci == "sobel") mediation_sobel(first, model) else mediation_boot(sample, resamples)
  if (products) {
    total <- refit(model, model$coding[-2])$fit$estimates[1, ]
    effects[2:3, ] <- rbind(own[1, ], total)[names(effects)]
  }
  describe <- model_words(
    model, "mediation",
    mediator = noun_of(mediator), term = model$frame$terms$phrase[1]
  )
  add_method("mediation.method", first = family_phrase(first$spec), second = family_phrase(spec))
  add_method(paste0("mediation.method_", c(
    if (products) "product" else "formula", if (interacting) "interacting" else "additive"
  )))
  add_method(
    paste0("mediation.method_", ci),
    count = if (ci == "bootstrap") fact("resamples", resamples, "count")
  )
  if (products) add_method("mediation.method_t")
  add_text(event_coding(rows, spec), "method")
  shown <- mediation_report(model, effects, describe)
  mediation_paths(first, model, shown, interacting, describe)
  if (!interacting) mediation_interaction(model, ci)
  report_effect_checks(model, NULL)
  add_text(describe("untestable"))
  invisible()
}

#' The exposure `x` is 0 and 1 at the two values that are compared.
mediation_sample <- function(model, interacting) {
  values <- lapply(model$coding[1:2], function(coding) {
    own <- model$rows[[coding$name]]
    if (is.numeric(own)) own else as.numeric(own == coding$levels[2])
  })
  x <- values[[1]]
  m <- values[[2]]
  binary <- is.factor(model$rows[[names(values)[2]]])
  from <- if (length(unique(x)) == 2) min(x) else mean(x)
  list(
    x = (x - from) / (model$coding[[1]]$size %||% 1), m = if (binary) m else drop(scale(m)),
    y = model$response$y, covariates = cbind(1, design_matrix(model$frame)[, -(1:2), drop = FALSE]),
    binary_mediator = binary, binary_outcome = model$spec$family == "logistic",
    interacting = interacting
  )
}

#' The indirect, direct and total effects and the proportion mediated, in the rows `at`.
mediation_effects <- function(sample, at) {
  x <- sample$x[at]
  m <- sample$m[at]
  covariates <- sample$covariates[at, , drop = FALSE]
  fit <- function(own, y, binary) {
    design <- cbind(covariates, own)
    made <- if (binary) {
      suppressWarnings(glm.fit(design, y, family = binomial(), control = list(maxit = 50)))
    } else {
      lm.fit(design, y)
    }
    # A resample may lack a level of a covariate, which then has no part in it.
    shared <- head(made$coefficients, ncol(covariates))
    list(
      base = drop(covariates %*% replace(shared, is.na(shared), 0)),
      coef = unname(tail(made$coefficients, NCOL(own))),
      sigma = sqrt(sum(made$residuals^2) / made$df.residual)
    )
  }
  first <- fit(x, m, sample$binary_mediator)
  second <- fit(cbind(x, m, if (sample$interacting) x * m), sample$y[at], sample$binary_outcome)
  b <- c(second$coef, 0)
  mean_of <- function(exposed, for_mediator) {
    link <- if (sample$binary_outcome) plogis else identity
    outcome <- function(m) link(second$base + b[1] * exposed + (b[2] + b[3] * exposed) * m)
    centre <- first$base + first$coef * for_mediator
    if (sample$binary_mediator) {
      return(mean(plogis(centre) * outcome(1) + plogis(-centre) * outcome(0)))
    }
    nodes <- if (sample$binary_outcome) seq(-5, 5, 0.5) else 0
    weighted.mean(colMeans(outcome(outer(centre, first$sigma * nodes, "+"))), dnorm(nodes))
  }
  means <- mapply(mean_of, c(0, 0, 1, 1), c(0, 1, 0, 1))
  indirect <- (means[2] - means[1] + means[4] - means[3]) / 2
  total <- means[4] - means[1]
  c(indirect, total - indirect, total, indirect / total)
}

mediation_boot <- function(sample, resamples) {
  uses("boot")
  done <- -1
  drawn <- boot::boot(seq_along(sample$y), R = resamples, function(rows, at) {
    done <<- done + 1
    if (done %% 50 == 0) progress(done, resamples)
    mediation_effects(sample, at)
  })
  usable <- complete.cases(drawn$t[, 1:3])
  if (anyNA(drawn$t0[1:3]) || mean(usable) < 0.95) refuse("mediation.unstable")
  if (!all(usable)) {
    add_text(say("mediation.lost", count = fact("resamples_lost", sum(!usable), "count")))
  }
  limits <- apply(drawn$t[usable, ], 2, quantile, c(0.025, 0.975), na.rm = TRUE)
  data.frame(coef = drawn$t0, low = limits[1, ], high = limits[2, ], p = NA_real_)
}

mediation_sobel <- function(first, model) {
  a <- first$fit$estimates[1, ]
  b <- model$fit$estimates[2, ] / model$coding[[2]]$size
  indirect <- wald_estimates(a$coef * b$coef, sqrt((a$coef * b$se)^2 + (b$coef * a$se)^2))
  effects <- indirect[c(1, NA, NA, NA), c("coef", "low", "high", "p")]
  effects$coef[4] <- indirect$coef / (indirect$coef + model$fit$estimates$coef[1])
  effects
}

#' Returns the three effects as they are shown.
mediation_report <- function(model, effects, describe) {
  spec <- model$spec
  names <- c("indirect", "direct", "total")
  three <- effects[1:3, ]
  shown <- cite_differences(names, three, spec)
  labels <- vapply(paste0("row_", names), describe, "")
  add_contrasts(model, paste0(names, "_effect"), shown, labels, names(model$coding)[-(1:2)])
  cells <- cbind(labels, shown$cell, shown$p_cell)
  share <- effects[4, ]
  is_share <- isTRUE(share$coef >= 0 && share$coef <= 1)
  is_clear <- three$low[3] * three$high[3] > 0
  part <- fact("proportion_mediated", share$coef, "percent")
  if (is_share) {
    part <- if (is_clear && !is.na(share$low)) {
      interval("proportion_mediated", share$coef, share$low, share$high, "percent")
    } else {
      list(cell = part, phrase = part)
    }
    cells <- rbind(cells, c(describe("row_proportion"), part$cell, ""))
    if (!is_clear) add_finding("mediation.unclear_total")
  } else {
    add_finding("mediation.opposite_effects")
  }
  add_text(role = "result", sentences(
    describe(
      "result",
      scale = causal_scale(spec), indirect = shown$phrase[1], direct = shown$phrase[2],
      total = shown$phrase[3]
    ),
    if (is_share && is_clear) describe("result_share", share = part$phrase)
  ))
  kept <- seq_len(2 + any(nzchar(shown$p_cell)))
  add_table(
    describe("table"), c(say("causal.effect"), causal_heading(spec), say("common.p"))[kept],
    cells[, kept], causal_note(model, names(model$coding)[-(1:2)], describe("note")),
    name = "effects", place = "main"
  )
  shown
}

#' With an interaction the mediator has no one coefficient, so its arrow has no number.
mediation_paths <- function(first, model, shown, interacting, describe) {
  path <- function(name, from, at) {
    ratio <- from$spec$family == "logistic"
    cited <- from_model(from, column_interval(name, from$fit$estimates[at, ], ratio, NULL))
    paste0(if (ratio) "OR " else "\u03b2 ", cited$cell)
  }
  terms <- model$frame$terms
  data <- list(
    boxes = capitalised(c(terms$phrase[1:2], outcome_phrase(model$spec))),
    arrows = c(
      path("path_a", first, 1), if (interacting) "" else path("path_b", model, 2),
      describe("arrow_direct", value = shown$cell[2])
    ),
    middle = describe("arrow_indirect", value = shown$cell[1])
  )
  note <- describe("figure_note", scale = causal_scale(model$spec))
  add_figure("paths", "paths", data, describe("table"), note, place = "main")
}

mediation_interaction <- function(model, ci) {
  spec <- revised(model$spec, interaction = names(model$coding)[1:2])
  wider <- or_refusal(fitted_model(model$rows, names(model$coding), spec))
  p <- if (is_refusal(wider)) NA else tail(wider$fit$estimates$p, 1)
  if (is.na(p)) {
    return(add_text(say("mediation.interaction_untested"), "check"))
  }
  shown <- p_phrase("interaction_p", p)
  add_text(say("mediation.interaction", p = shown), "check")
  if (p < 0.05) {
    edit <- c(list(interacting = TRUE), if (ci == "sobel") list(ci = "bootstrap"))
    remedies <- list(remedy(say("mediation.use_interaction"), edit))
    add_finding("mediation.mediator_interacts", p = shown, .remedies = remedies)
  }
}
