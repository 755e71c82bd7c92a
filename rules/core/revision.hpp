#pragma once

// A rule is corrected in a new revision, and a game keeps the revision that it started under (G5).
// docs/rules-engine.md lists what each one changed.
namespace hexhold {

/// The rules as first released. A record that names no revision follows them.
inline constexpr int first_revision = 1;
inline constexpr int newest_revision = 2;

}  // namespace hexhold
