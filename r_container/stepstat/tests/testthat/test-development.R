# Expected values come from glm(), step(), survival, rms, glmnet and mice, called directly.

births <- transform(MASS::birthwt, low = factor(low), race = factor(race))
risks <- c("age", "lwt", "race", "smoke", "ptl", "ht", "ui", "ftv")
tumours <- transform(survival::gbsg, grade = factor(grade), rfstime = ceiling(rfstime / 30))
marks <- c("age", "size", "grade", "nodes", "pgr", "er", "hormon")
recipe_for <- function(...) run_step(development(...))$value
birth_recipe <- function(..., data = births) recipe_for(data, "low", "1", NULL, risks, ...)
tumour_recipe <- function(..., data = tumours, predictors = marks) {
  recipe_for(data, "status", "1", "rfstime", predictors, ...)
}
cox_formula <- reformulate(marks, quote(survival::Surv(rfstime, status)))

test_that("a logistic model with a spline has rms's coefficients, also after JSON", {
  model <- develop(birth_recipe(splines = list(lwt = 4)))
  knots <- quantile(births$lwt, c(0.05, 0.35, 0.65, 0.95))
  fit <- glm(low ~ rms::rcs(lwt, knots) + ., binomial, births[c("low", risks)])
  expect_equal(model$terms[[2]]$coefficients, unname(coef(fit)[2:4]), tolerance = 1e-6)
  saved <- jsonlite::parse_json(jsonlite::toJSON(model, auto_unbox = TRUE, digits = NA))
  expect_equal(predicted_risk(saved, births), unname(fitted(fit)), tolerance = 1e-6)
})

test_that("a Cox model's risks are survfit's, with either ties and a predictor far from zero", {
  for (ties in c("efron", "breslow")) {
    data <- transform(tumours, size = size + if (ties == "efron") 1e4 else 0)
    model <- develop(tumour_recipe(data = data, ties = ties, survival_at = c(12, 37.3)))
    fit <- survival::coxph(cox_formula, data, ties = ties, model = TRUE)
    curves <- summary(survival::survfit(fit, data[1:9, ]), times = c(12, 37.3))
    expect_equal(predicted_risk(model, data[1:9, ], c(12, 37.3)), 1 - unname(t(curves$surv)))
  }
})

test_that("backward selection ends where step() does, in resamples too", {
  logistic <- birth_recipe(selection = "backward", force = "age")
  cox <- tumour_recipe(selection = "backward")
  kept <- function(fit, ...) labels(terms(step(fit, trace = 0, ...)))
  for (seed in 1:4) {
    set.seed(seed)
    at <- sample(nrow(births), replace = TRUE)
    fit <- do.call(glm, list(reformulate(risks, "low"), binomial, births[at, ]))
    expect_setequal(model_predictors(develop(logistic, at)), kept(fit, scope = list(lower = ~age)))
  }
  fit <- do.call(survival::coxph, list(cox_formula, tumours))
  expect_setequal(model_predictors(develop(cox)), kept(fit))
  single <- setdiff(risks, "race")
  by_p <- recipe_for(births, "low", "1", NULL, single, selection = "backward", p_stay = 0.05)
  fit <- glm(reformulate(single, "low"), binomial, births)
  expect_setequal(model_predictors(develop(by_p)), kept(fit, k = qchisq(0.95, 1)))
})

test_that("shrinkage scales the coefficients and keeps the mean risk", {
  fit <- glm(reformulate(risks, "low"), binomial, births)
  score <- predict(fit) * (1 - 9 / (fit$null.deviance - fit$deviance))
  expected <- fitted(glm(births$low ~ offset(score), binomial))
  risk <- predicted_risk(develop(birth_recipe(shrinkage = TRUE)), births)
  expect_equal(risk, unname(expected), tolerance = 1e-6)
})

test_that("penalised models are glmnet's", {
  x <- model.matrix(reformulate(risks), births)[, -1]
  exact <- list(thresh = 1e-14)
  for (selection in c("lasso", "ridge", "elastic_net")) {
    recipe <- birth_recipe(selection = selection, force = "age")
    own <- list(x, births$low, alpha = recipe$alpha, penalty.factor = c(0, rep(1, 8)))
    own$family <- "binomial"
    folds <- tuning_folds(recipe, 1:189)
    lambda <- do.call(glmnet::cv.glmnet, c(own, list(foldid = folds)))$lambda.min
    fit <- do.call(glmnet::glmnet, c(own, list(lambda = lambda, control = exact)))
    expect_equal(linear_predictor(develop(recipe), births), c(predict(fit, x)), tolerance = 1e-4)
  }
  x <- model.matrix(reformulate(marks), tumours)[, -1]
  y <- survival::Surv(tumours$rfstime, tumours$status)
  for (ties in c("efron", "breslow")) {
    fit <- glmnet::glmnet(x, y, "cox", lambda = 0.03, cox.ties = ties, control = exact)
    model <- develop(tumour_recipe(selection = "lasso", lambda = 0.03, ties = ties))
    expect_equal(linear_predictor(model, tumours), c(predict(fit, x)), tolerance = 1e-4)
  }
  at <- c(1:189, 1:189)
  expect_equal(tuning_folds(recipe, at)[1:189], tuning_folds(recipe, at)[190:378])
})

test_that("imputed data sets are pooled as mice pools them, and a resample imputes its own", {
  gappy <- transform(births, lwt = replace(lwt, seq(1, 189, 4), NA))
  recipe <- birth_recipe(data = gappy, imputations = 5)
  fits <- lapply(completed_rows(recipe), \(set) glm(reformulate(risks, "low"), binomial, set))
  pooled <- mice::pool(fits)$pooled
  fit <- development_fit(recipe)
  expect_equal(c(fit$model$intercept, fit$coef), pooled$estimate, tolerance = 1e-6)
  expect_equal(diag(fit$vcov), pooled$t[-1], tolerance = 1e-4)
  at <- which(is.na(gappy$lwt) | gappy$lwt < 130)
  expect_lt(max(completed_rows(recipe, at)[[1]]$lwt), 130)
  gappy <- transform(tumours, er = replace(er, 1:2, NA))
  risk <- function(...) {
    predicted_risk(develop(tumour_recipe(selection = "lasso", lambda = 0.02, ...)), tumours, 24)
  }
  expect_equal(risk(data = gappy, imputations = 5), risk(), tolerance = 1e-3)
})

test_that("a model with no predictor left gives everyone the overall risk", {
  model <- develop(birth_recipe(selection = "lasso", lambda = 1))
  expect_equal(predicted_risk(model, births[1:2, ]), rep(59 / 189, 2))
  model <- develop(tumour_recipe(predictors = "age", selection = "backward"))
  curve <- survival::survfit(survival::Surv(rfstime, status) ~ 1, tumours, ctype = 2, stype = 2)
  expect_equal(predicted_risk(model, tumours[1, ], 24), 1 - summary(curve, times = 24)$surv)
})

test_that("an unseen level or time is refused, except in a resample", {
  recipe <- birth_recipe()
  at <- which(births$race != "1")
  expect_false(anyNA(predicted_risk(develop(recipe, at), births)))
  expect_refusal(predicted_risk(develop(recipe_on(recipe, at)), births), "unseen_level")
  typed <- list(
    family = "cox", baseline = list(time = list(12, 60), survival = list(0.9, 0.5)),
    terms = list(list(name = "nodes", coefficient = 0.1))
  )
  expect_equal(predicted_risk(typed, data.frame(nodes = 3), 60), 1 - 0.5^exp(0.3))
  expect_refusal(predicted_risk(typed, tumours, 36), "no_baseline")
  expect_refusal(predicted_risk(develop(tumour_recipe()), tumours, 120), "past_baseline")
  expect_refusal(development(tumours, "status", "1", "rfstime", marks, survival_at = 120),
                 "past_follow_up")
})

test_that("too few events and leaks are named", {
  low <- function(data, predictors, ...) development(data, "low", "1", NULL, predictors, ...)
  expect_refusal(low(births[1:138, ], "age"), "too_few_events")
  expect_refusal(low(transform(births, id = factor(1:189 %% 70)), "id"), "too_many_candidates")
  expect_refusal(low(births, c("age", "bwt")), "leaks_outcome")
  after <- transform(births, stay = ifelse(low == "1", age, NA))
  expect_refusal(low(after, c("age", "stay")), "leaks_by_gaps")
  near <- transform(births, bwt = replace(bwt, 1, 2000))
  expect_equal(run_step(low(near, c("age", "bwt")))$codes, "may_leak")
  expect_equal(run_step(low(births, risks))$codes, "few_events")
  death <- function(...) development(survival::rotterdam, "death", "1", "dtime", c(...))
  expect_refusal(death("age", "rtime"), "leaks_follow_up")
  expect_length(run_step(death("age", "year", "nodes", "pgr"))$codes, 0)
})

test_that("selection among 50 columns of noise has a corrected C near one half", {
  areas <- vapply(1:8, function(seed) {
    set.seed(seed)
    noise <- data.frame(matrix(rnorm(200 * 50), 200))
    data <- cbind(noise, y = rbinom(200, 1, 0.5), t = rexp(200))
    recipe <- recipe_for(data, "y", "1", "t", names(noise), selection = "backward")
    set.seed(seed)
    found <- resampled(recipe, resampling_scheme(recipe, bootstrap = 2))
    c(found$apparent[["c_statistic"]], found$corrected[["c_statistic"]])
  }, numeric(2))
  expect_gt(mean(areas[1, ]), 0.6)
  expect_lt(abs(mean(areas[2, ]) - 0.5), 0.05)
})
