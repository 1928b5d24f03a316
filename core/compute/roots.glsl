// OpenGL asks no more of a double's root than of a float's, so it is refined here.
double inverseRoot(double x) {
    double y = inversesqrt(x), e = fma(-x * y, y, 1.0LF);
    return fma(y * e, fma(e, 0.375LF, 0.5LF), y);
}
