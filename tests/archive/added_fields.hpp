#pragma once

#include <optional>
#include <string>

namespace hexhold::test {

/// Compares JSON that the release sent with what is sent today in its place. Both are values of
/// `definition` in the schema. Returns the first difference in their bytes, if there is one.
///
/// Today's text may have added fields, which are those that the released schema does not have at
/// that place. Any other extra member is a difference: it may be a changed rule or a leaked secret.
std::optional<std::string> difference_from_release(const std::string& definition,
                                                   const std::string& released,
                                                   const std::string& today);

/// The bytes around the first difference between two texts, if there is one.
std::optional<std::string> first_difference(const std::string& released, const std::string& today);

}  // namespace hexhold::test
