#pragma once

#include "ui/document/formatting.h"

// Arithmetic and conditions as users type them, with units. muparser evaluates them.

namespace mu {
class Parser;
}

namespace orrery {

/// Whether the text has signs of arithmetic, which a plain number with its unit would not have.
bool mayBeArithmetic(const QString& text);
/// Reads "2*1.5 au" as a value in `units`. Without any unit, the result is taken in `bareUnit`. Angles are degrees.
double typedArithmetic(const QString& text, Dimension dimension, const Units& units, const std::string& bareUnit);

/// A change to whatever value is there.
struct Adjustment {
    double scale = 1, shift = 0;

    double operator()(double value) const { return scale * value + shift; }
};
/// Reads "*1.1", "/2", "+10 deg" or "-=10 deg". Nothing if the text is no such change, or the property no number.
std::optional<Adjustment> typedAdjustment(const QString& text, const PropertyInfo& property, const Units& units,
                                          const std::string& bareUnit);

/// A test such as "a > 2 au and e < 0.1" or "parent = Sun".
class Condition {
public:
    struct Variable {
        const PropertyInfo* info;
        /// The unit of a bare number that is compared with this variable.
        std::string unit;
    };

    /// One use of a variable.
    struct Input {
        std::size_t variable;
        /// For a variable that is a text: what it is compared with.
        std::string wanted;
    };

    static bool isCondition(const QString& text);
    /// Throws what is wrong with the text.
    Condition(const QString& text, const std::vector<Variable>& known, const Units& units);
    Condition(const Condition&) = delete;
    ~Condition();

    /// `valueOf` is given a place in `known`.
    bool holds(const std::function<Value(std::size_t)>& valueOf);

private:
    std::vector<Input> m_inputs;
    std::vector<double> m_values;
    std::unique_ptr<mu::Parser> m_parser;
};

} // namespace orrery
