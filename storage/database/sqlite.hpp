#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace hexhold::storage {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using Bytes = std::span<const unsigned char>;

/// SQL is always a literal: users' text can only ever be a parameter.
class Sql {
 public:
  consteval Sql(const char* text) : text_{text} {}
  const char* text() const { return text_; }

 private:
  const char* text_;
};

/// A running statement. Columns count from 0.
class Query {
 public:
  /// Moves to the next row, if there is one.
  bool next();

  std::int64_t integer(int column) const;
  std::string text(int column) const;
  std::optional<std::int64_t> optional_integer(int column) const;
  std::optional<std::string> optional_text(int column) const;
  /// Valid until `next`.
  Bytes bytes(int column) const;

 private:
  friend class Database;
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  /// Whether the values outlive the query, so that SQLite need not copy them.
  enum class Values : std::uint8_t { copied, borrowed };

  template <class... Bound>
  Query(sqlite3_stmt* statement, Values values, const Bound&... bound)
      : statement_{statement}, values_{values} {
    [[maybe_unused]] int index = 0;
    (bind(++index, bound), ...);
  }

  bool is_null(int column) const;

  void bind(int index, std::int64_t value);
  template <std::same_as<bool> Flag>
  void bind(int index, Flag value) {
    bind(index, std::int64_t{value ? 1 : 0});
  }
  void bind(int index, std::string_view value);
  void bind(int index, const std::string& value) { bind(index, std::string_view{value}); }
  void bind(int index, Bytes value);
  template <class T>
  void bind(int index, const std::optional<T>& value) {
    if (value) bind(index, *value);  // Unbound parameters are NULL.
  }

  std::unique_ptr<sqlite3_stmt, Reset> statement_;
  Values values_;
};

/// One connection, for one thread at a time. Every failure throws `Error`.
class Database {
 public:
  enum class Access : std::uint8_t { read, write };

  Database(const std::filesystem::path& file, Access access);

  /// Runs any number of statements that take no parameters.
  void run_script(const std::string& script);

  /// Starts a statement, prepared once and kept, with a value for each `?`.
  template <class... Values>
  Query query(Sql sql, const Values&... values) {
    return {prepare(sql), Query::Values::copied, values...};
  }

  template <class... Values>
  void run(Sql sql, const Values&... values) {
    Query{prepare(sql), Query::Values::borrowed, values...}.next();
  }

  std::int64_t last_inserted_id() const;
  /// By the last INSERT, UPDATE or DELETE.
  std::int64_t rows_changed() const;

  /// Makes a running statement fail once a stop is requested. `stop` must outlive the connection.
  void give_up_on(std::stop_token& stop);

  /// Has the next commit empty the write-ahead log, which still holds what has been deleted. While
  /// another connection reads from the log that fails, and every later commit tries again.
  void empty_log_after_commit();

 private:
  friend class Transaction;
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3_stmt* prepare(Sql sql);
  void empty_log_if_due();

  Access access_;
  std::unique_ptr<sqlite3, Close> connection_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
  std::optional<int> wait_to_empty_log_ms_;  ///< Set while the log is to be emptied.
};

/// Rolls back unless committed.
class Transaction {
 public:
  explicit Transaction(Database& database);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit();

 private:
  Database& database_;
};

}  // namespace hexhold::storage
