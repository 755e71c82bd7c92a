#pragma once

#include <span>
#include <string_view>

#include "storage/database/sqlite.hpp"

namespace hexhold::storage {

/// Scripts of SQL. A database's version is the number of them that it has had.
using Migrations = std::span<const std::string_view>;

Migrations migrations();

/// How many scripts the database has had. Throws, having written nothing, if a newer hexhold or
/// another program made it.
std::size_t format_of(Database& database, Migrations known);

/// Applies the scripts that the database lacks, each wholly or not at all.
void migrate(Database& database, Migrations known);

}  // namespace hexhold::storage
