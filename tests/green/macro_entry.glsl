// A macro may be the entry point.
#define mainImage(o, p) o.g++
