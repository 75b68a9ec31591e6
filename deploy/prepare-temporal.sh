#!/bin/sh
# Prepares Temporal on PostgreSQL. Compose runs it at every start, so each step can be repeated.
set -eu

# The server copies the password into a YAML string without escaping it. It is checked before
# PostgreSQL first starts, since the database keeps the password that it was made with.
password() {
    case "$SQL_PASSWORD" in
        *[\"\\]*)
            echo 'POSTGRES_PASSWORD holds a double quote or a backslash. Choose one without.' >&2
            return 1
            ;;
    esac
}

migrate() {
    set -- "temporal-sql-tool --plugin postgres12 --ep postgres -p 5432 -u temporal --db $1" "$2"
    $1 create
    $1 setup-schema -v 0.0
    $1 update-schema -d "/etc/temporal/schema/postgresql/v12/$2/versioned"
}

# The server's port opens some seconds before it can take a namespace.
namespace() {
    for _ in $(seq 60); do
        temporal operator namespace describe --namespace default >/dev/null 2>&1 && return
        temporal operator namespace create --namespace default --retention 30d || true
        sleep 2
    done
    return 1
}

case "$1" in
    password) password ;;
    schema)
        migrate temporal temporal
        migrate temporal_visibility visibility
        ;;
    namespace) namespace ;;
esac
