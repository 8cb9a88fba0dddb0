# Whom to contact so that fewer customers leave. The story is the binary case's, in the words of retention.
extends: binary
suggested_by: [churn, churned, exited, cancelled, canceled, lapsed, unsubscribed, retained]
