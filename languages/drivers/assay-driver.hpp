// Reads and writes C++ values by what their types can do. It follows a submission's own code, and so includes
// no header, whose names might clash with the submission's. It is C++11, for sites that offer that.
#pragma once
#include "assay-driver.h"

namespace assay_driver {

// Of the overloads that fit, the one of the highest rank is chosen.
template <int Level> struct Rank : Rank<Level - 1> {};
template <> struct Rank<0> {};
typedef Rank<5> Best;

template <class Type> struct Scalar {};
#define ASSAY_SCALAR(Type, Kind) \
  template <> struct Scalar<Type> { static const assay_kind kind = Kind; };
ASSAY_SCALAR(bool, ASSAY_BOOL)
ASSAY_SCALAR(char, ASSAY_CHAR)
ASSAY_SCALAR(signed char, ASSAY_SIGNED)
ASSAY_SCALAR(short, ASSAY_SIGNED)
ASSAY_SCALAR(int, ASSAY_SIGNED)
ASSAY_SCALAR(long, ASSAY_SIGNED)
ASSAY_SCALAR(long long, ASSAY_SIGNED)
ASSAY_SCALAR(__int128, ASSAY_SIGNED)
ASSAY_SCALAR(unsigned char, ASSAY_UNSIGNED)
ASSAY_SCALAR(unsigned short, ASSAY_UNSIGNED)
ASSAY_SCALAR(unsigned, ASSAY_UNSIGNED)
ASSAY_SCALAR(unsigned long, ASSAY_UNSIGNED)
ASSAY_SCALAR(unsigned long long, ASSAY_UNSIGNED)
ASSAY_SCALAR(float, ASSAY_FLOAT)
ASSAY_SCALAR(double, ASSAY_FLOAT)
ASSAY_SCALAR(long double, ASSAY_FLOAT)
ASSAY_SCALAR(char *, ASSAY_STRING)
ASSAY_SCALAR(const char *, ASSAY_STRING)

template <class Type> auto take(Type &to, Rank<5>) -> decltype(void(Scalar<Type>::kind)) {
  assay_take_scalar(&to, Scalar<Type>::kind, sizeof to);
}

template <class Text> auto take(Text &to, Rank<4>) -> decltype(void(to.substr(0))) {
  unsigned long size;
  const char *bytes = assay_take_string(&size);
  to = Text(bytes, size);
}

template <class List> auto take(List &to, Rank<3>) -> decltype(void(to.push_back(*to.begin()))) {
  for (long left = assay_take_list(); left > 0; left--) {
    typename List::value_type item{};
    take(item, Best());
    to.push_back(static_cast<typename List::value_type &&>(item));
  }
}

template <class Other> void take(Other &, Rank<0>) { assay_misfit(); }

template <class Type> auto put(const Type &from, Rank<5>) -> decltype(void(Scalar<Type>::kind)) {
  assay_put_scalar(&from, Scalar<Type>::kind, sizeof from);
}

template <class Text> auto put(const Text &from, Rank<4>) -> decltype(void(from.substr(0))) {
  assay_put_string(from.data(), from.size());
}

template <class List> auto put(const List &from, Rank<3>) -> decltype(void(from.begin()), void(from.size())) {
  assay_put_list(from.size());
  for (const typename List::value_type &item : from) put(item, Best());
}

template <class Pair> auto put(const Pair &from, Rank<2>) -> decltype(void(from.first), void(from.second)) {
  assay_put_list(2);
  put(from.first, Best());
  put(from.second, Best());
}

template <class Other> void put(const Other &, Rank<0>) { assay_put_other("object"); }

// The parameter of a function type, which is how a declaration's own words are given.
template <class Function> struct Argument;

template <class Type> struct Held {
  Type value{};
  Held() { take(value, Best()); }
  void write() { put(value, Best()); }
};

template <class Type> struct Argument<void(Type)> : Held<Type> {
  Type passed() { return this->value; }
};
template <class Type> struct Argument<void(Type &)> : Held<Type> {
  Type &passed() { return this->value; }
};
template <class Type> struct Argument<void(const Type &)> : Held<Type> {
  const Type &passed() { return this->value; }
};
template <class Type> struct Argument<void(Type &&)> : Held<Type> {
  Type passed() { return this->value; }
};

// `call(), Returned()` writes the result, and compiles where there is none too.
struct Returned {};
template <class Type> void operator,(const Type &result, Returned) { put(result, Best()); }

// As C's `void *`, it becomes whichever pointer is wanted.
struct Pointer {
  void *address;
  template <class Type> operator Type *() const { return static_cast<Type *>(address); }
};

}  // namespace assay_driver
