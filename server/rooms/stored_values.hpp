#pragma once

// Storage knows neither the rules' types nor the protocol's, so enums are stored as their names and
// sets of seats as bits.

#include <boost/describe/enum_from_string.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <string>

#include "rules/core/ids.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

template <class Enum>
std::string stored_word(Enum value) {
  return boost::describe::enum_to_string(value, "");
}

/// An unknown word gives the enum's first value.
template <class Enum>
Enum from_word(const std::string& word) {
  Enum value{};
  boost::describe::enum_from_string(word.c_str(), value);
  return value;
}

inline storage::SeatBits stored_bits(Seats seats) {
  storage::SeatBits bits;
  for (const Seat seat : seats) bits.set(index(seat));
  return bits;
}

inline Seats from_bits(storage::SeatBits bits) {
  Seats seats;
  for (const Seat seat : Seats::first(max_seats))
    if (bits.test(index(seat))) seats.add(seat);
  return seats;
}

}  // namespace hexhold::server
