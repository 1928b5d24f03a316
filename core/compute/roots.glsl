// 1 / sqrt(x) to 20 bits, for any exponent. It takes no arithmetic in doubles, which most cards are short of.
double roughInverseRoot(double x) {
    uint high = unpackDouble2x32(x).y;
    float reduced = uintBitsToFloat(((high & 0x1FFFFFu) << 3) + (126u << 23)); // x over a power of 4, from 0.5 to 2
    uint root = (floatBitsToUint(inversesqrt(reduced)) >> 3) + ((1023u - 127u + 511u) << 20) - (high >> 21 << 20);
    return packDouble2x32(uvec2(0u, root));
}

double inverseRoot(double x) {
    double y = roughInverseRoot(x), e = fma(-x * y, y, 1.0LF);
    return fma(y * e, fma(e, 0.375LF, 0.5LF), y);
}
