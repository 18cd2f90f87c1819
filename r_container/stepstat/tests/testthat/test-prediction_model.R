# Expected values come from glm(), step(), survival and glmnet, called directly.

births <- transform(MASS::birthwt, low = factor(low), race = factor(race))
risks <- c("age", "lwt", "race", "smoke", "ht")

test_that("a prespecified model has glm's coefficients and limits, and is saved", {
  result <- run_step(st_prediction_model(births, "low", "1", risks))
  fit <- glm(reformulate(risks, "low"), binomial, births)
  expect_facts(result, c(
    intercept = coef(fit)[[1]], "beta[race=2]" = coef(fit)[["race2"]], selected = 5,
    "or_ci_high[lwt]" = exp(confint.default(fit)["lwt", 2])
  ), 1e-5)
  expect_equal(predicted_risk(result$model, births), unname(fitted(fit)), tolerance = 1e-6)
})

test_that("the shares are those of step() in the same resamples, and there are no limits", {
  result <- run_step(
    st_prediction_model(births, "low", "1", risks[1:3], selection = "backward", resamples = 20)
  )
  set.seed(1)
  kept <- replicate(20, {
    rows <- births[sample(189, replace = TRUE), ]
    fit <- do.call(glm, list(low ~ age + lwt + race, binomial, rows))
    risks[1:3] %in% labels(terms(step(fit, trace = 0)))
  })
  expect_facts(result, setNames(rowMeans(kept), key("selected_share", risks[1:3])))
  expect_false(any(grepl("_ci_", names(result$facts))))
})

test_that("a Cox model gives its baseline survival and tests its hazards", {
  data <- survival::gbsg
  result <- run_step(st_prediction_model(
    data, "status", "1", c("nodes", "grade"), "rfstime", survival_at = 1825
  ))
  fit <- survival::coxph(survival::Surv(rfstime, status) ~ nodes + grade, data, model = TRUE)
  curve <- survival::survfit(fit, data.frame(nodes = 0, grade = 0))
  expect_facts(result, c(
    "baseline_survival[1825]" = summary(curve, times = 1825)$surv,
    "ph_p[grade]" = survival::cox.zph(fit)$table["grade", "p"]
  ), 1e-6)
})

test_that("a level with no events is reported", {
  result <- run_step(st_prediction_model(
    transform(births, rare = as.numeric(seq_along(low) < 6)), "low", "1", c("age", "rare")
  ))
  expect_equal(result$codes, "separation")
})

test_that("the LASSO keeps what glmnet keeps, by either rule or at a fixed penalty", {
  numbers <- setdiff(risks, "race")
  x <- as.matrix(births[numbers])
  result <- run_step(st_lasso(births, "low", "1", numbers, lambda = 0.05, alpha = 0.9))
  beta <- glmnet::glmnet(
    x, births$low, "binomial", alpha = 0.9, lambda = 0.05, control = list(thresh = 1e-14)
  )$beta[, 1]
  kept <- beta[beta != 0]
  expect_facts(result, c(selected = length(kept), setNames(kept, key("beta", names(kept)))), 1e-4)
  result <- run_step(st_lasso(births, "low", "1", numbers, lambda_rule = "one_se"), language = "zh")
  folds <- tuning_folds(result$value$recipe, 1:189)
  tuned <- glmnet::cv.glmnet(x, births$low, family = "binomial", foldid = folds)
  expect_facts(result, c(lambda = tuned$lambda.1se, lambda_min = tuned$lambda.min), 1e-6)
})
