# Groups of similar participants, by k-means or by Ward's method.

st_clustering <- function(data, variables, clusters = NULL, algorithm = "kmeans",
                          standardise = TRUE) {
  items <- item_matrix(data, variables, least = 10)
  # Random starts and ties would otherwise follow the order of the file.
  items <- items[do.call(order, unname(as.data.frame(items))), , drop = FALSE]
  n <- nrow(items)
  if (algorithm == "ward" && n > 5000) {
    other <- remedy(say("clustering.use_kmeans"), list(algorithm = "kmeans"))
    refuse("clustering.too_many_rows", most = 5000, .remedies = list(other))
  }
  if (!standardise) common_unit(variables)
  points <- scale(items, scale = standardise)
  most <- min(sum(!duplicated(points)), n %/% 3)
  if (isTRUE(clusters > most)) refuse("clustering.too_many", most = most)
  tried <- clusters %||% 2:min(8, most)
  groupings <- clustering_fits(points, tried, algorithm)
  # Silhouettes need the distance between every two rows.
  sampled <- if (n > 3000) sample(n, 3000) else seq_len(n)
  distances <- dist(points[sampled, ])
  widths <- vapply(groupings, function(groups) {
    own <- groups[sampled]
    if (has_variation(own)) mean(cluster::silhouette(own, distances)[, "sil_width"]) else 0
  }, 0)
  best <- which.max(widths)
  groups <- groupings[[best]]
  groups <- match(groups, order(-tabulate(groups), match(seq_len(tried[best]), groups)))
  add_method(
    paste0("clustering.", c(algorithm, if (is.null(clusters)) "chosen" else "given")),
    scaled = say(if (standardise) "clustering.standardised" else "clustering.raw"),
    most = max(tried)
  )
  if (n > 3000) add_method("clustering.sampled")
  uses("cluster")
  sizes <- tabulate(groups)
  counts <- fact(key("size", seq_along(sizes)), sizes, "count")
  width <- fact("silhouette", widths[best], "index")
  within <- sum((points - apply(points, 2, ave, groups))^2)
  add_estimates("silhouette", width, n = n_analysed())
  add_text(role = "result", say(
    if (is.null(clusters)) "clustering.result_chosen" else "clustering.result",
    count = fact("clusters", tried[best], "count"), sizes = listing(counts), width = width,
    explained = fact("variance_explained", 1 - within / sum(points^2), "percent")
  ))
  call_behind(NULL)
  clustering_profiles(items, groups, counts)
  if (length(tried) > 1) {
    add_table(
      say("clustering.tried_title"), c(say("clustering.count"), say("clustering.width")),
      cbind(tried, fact(key("silhouette", tried), widths, "index")),
      name = "tried"
    )
  }
  add_text(say("clustering.assumed"), role = "check")
  if (widths[best] <= 0.5) add_finding("clustering.weak_clusters", width = width)
  if (min(sizes) < max(5, 0.02 * n)) add_finding("clustering.tiny_cluster")
  invisible()
}

#' Each row's cluster, for each of the numbers `tried`.
clustering_fits <- function(points, tried, algorithm) {
  if (algorithm == "ward") {
    tree <- ran(hclust(dist(points), "ward.D2"))
    return(lapply(tried, function(count) cutree(tree, count)))
  }
  lapply(tried, function(count) {
    progress(match(count, tried) - 1, length(tried))
    # It warns of each start that stalls, but only the best start is kept.
    suppressWarnings(ran(kmeans(points, count, iter.max = 100, nstart = 25)))$cluster
  })
}

clustering_profiles <- function(items, groups, counts) {
  numbers <- seq_along(counts)
  variables <- colnames(items)
  labels <- say("clustering.cluster", number = numbers)
  cells <- vapply(variables, function(name) {
    values <- items[, name]
    summary <- function(what) {
      named <- key(what, paste0(name, "|", numbers))
      fact(named, tapply(values, groups, what), digits = summary_digits(values))
    }
    on_rows(tabulate(groups), say("common.mean_sd", mean = summary("mean"), sd = summary("sd")))
  }, labels)
  add_table(
    say("clustering.title"),
    c(say("common.variable"), say("common.sized", label = labels, n = counts)),
    cbind(heading_of(variables), t(cells)),
    notes = say("clustering.table_note"), name = "profiles", place = "main"
  )
  means <- rowsum(scale(items), groups) / tabulate(groups)
  y <- as.vector(means)
  data <- list(
    points = data.frame(at = c(col(means)), series = c(row(means)), y, low = y, high = y),
    series = labels, labels = capitalised(noun_of(variables)), reference = 0,
    y_title = say("clustering.axis")
  )
  add_figure("profiles", "means", data, say("clustering.figure"), place = "main")
}
