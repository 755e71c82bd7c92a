#include "storage/database/sqlite.hpp"

#include <sqlite3.h>

namespace hexhold::storage {

namespace {

// Long enough to sit out someone's look at the database with the sqlite3 shell.
constexpr int busy_timeout_ms = 3000;
// Long enough for one of the server's own reads to end. Moves wait meanwhile.
constexpr int wait_for_readers_ms = 50;
constexpr int instructions_between_stop_checks = 1000;

void check(int result, sqlite3* connection) {
  if (result != SQLITE_OK) throw Error{sqlite3_errmsg(connection)};
}

void check(int result, sqlite3_stmt* statement) { check(result, sqlite3_db_handle(statement)); }

}  // namespace

void Query::Reset::operator()(sqlite3_stmt* statement) const {
  sqlite3_reset(statement);
  sqlite3_clear_bindings(statement);
}

bool Query::next() {
  const int result = sqlite3_step(statement_.get());
  if (result != SQLITE_ROW && result != SQLITE_DONE) check(result, statement_.get());
  return result == SQLITE_ROW;
}

bool Query::is_null(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Query::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string Query::text(int column) const {
  const Bytes value = bytes(column);
  return {reinterpret_cast<const char*>(value.data()), value.size()};
}

std::optional<std::int64_t> Query::optional_integer(int column) const {
  return is_null(column) ? std::nullopt : std::optional{integer(column)};
}

std::optional<std::string> Query::optional_text(int column) const {
  return is_null(column) ? std::nullopt : std::optional{text(column)};
}

Bytes Query::bytes(int column) const {
  const void* data = sqlite3_column_blob(statement_.get(), column);
  const int size = sqlite3_column_bytes(statement_.get(), column);
  return {static_cast<const unsigned char*>(data), static_cast<std::size_t>(size)};
}

void Query::bind(int index, std::int64_t value) {
  check(sqlite3_bind_int64(statement_.get(), index, value), statement_.get());
}

void Query::bind(int index, std::string_view value) {
  if (value.empty()) value = "";  // SQLite takes a null pointer for NULL.
  check(sqlite3_bind_text64(statement_.get(), index, value.data(), value.size(),
                            values_ == Values::copied ? SQLITE_TRANSIENT : SQLITE_STATIC,
                            SQLITE_UTF8),
        statement_.get());
}

void Query::bind(int index, Bytes value) {
  check(sqlite3_bind_blob64(statement_.get(), index, value.data(), value.size(),
                            values_ == Values::copied ? SQLITE_TRANSIENT : SQLITE_STATIC),
        statement_.get());
}

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }

void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::filesystem::path& file, Access access) : access_{access} {
  // Counting its memory would make SQLite take a global lock for each allocation.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  const int mode =
      access == Access::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
  sqlite3* connection = nullptr;
  const int result =
      sqlite3_open_v2(file.c_str(), &connection, mode | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection);
  check(result, connection);
  sqlite3_busy_timeout(connection, busy_timeout_ms);
}

void Database::run_script(const std::string& script) {
  check(sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr),
        connection_.get());
}

std::int64_t Database::last_inserted_id() const {
  return sqlite3_last_insert_rowid(connection_.get());
}

std::int64_t Database::rows_changed() const { return sqlite3_changes64(connection_.get()); }

void Database::give_up_on(std::stop_token& stop) {
  sqlite3_progress_handler(
      connection_.get(), instructions_between_stop_checks,
      [](void* token) { return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0; },
      &stop);
}

void Database::empty_log_after_commit() { wait_to_empty_log_ms_ = wait_for_readers_ms; }

// It must not throw, because the commit before it has succeeded.
void Database::empty_log_if_due() {
  if (!wait_to_empty_log_ms_) return;
  sqlite3* connection = connection_.get();
  sqlite3_busy_timeout(connection, *wait_to_empty_log_ms_);
  const int result =
      sqlite3_wal_checkpoint_v2(connection, "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
  sqlite3_busy_timeout(connection, busy_timeout_ms);
  if (result == SQLITE_OK)
    wait_to_empty_log_ms_.reset();
  else
    wait_to_empty_log_ms_ = 0;
}

sqlite3_stmt* Database::prepare(Sql sql) {
  auto& kept = statements_[sql.text()];
  if (!kept) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v3(connection_.get(), sql.text(), -1, SQLITE_PREPARE_PERSISTENT,
                             &statement, nullptr),
          connection_.get());
    kept.reset(statement);
  }
  return kept.get();
}

Transaction::Transaction(Database& database) : database_{database} {
  if (database.access_ == Database::Access::write)
    database.run("BEGIN IMMEDIATE");
  else
    database.run("BEGIN");
}

Transaction::~Transaction() {
  // After a commit, or on a full disk, the transaction is over already.
  sqlite3* connection = database_.connection_.get();
  if (sqlite3_get_autocommit(connection) == 0)
    sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit() {
  database_.run("COMMIT");
  database_.empty_log_if_due();
}

}  // namespace hexhold::storage
