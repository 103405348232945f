! As remedies.c, in Fortran.
subroutine scatter(n, a, b, at)
  integer :: n, at(n), i
  double precision :: a(n), b(n)
#ifdef MENDED
!DIR$ CONCURRENT
#endif
  do i = 1, n ! // vector remedy: if they never meet, say so with !DIR$ CONCURRENT // mended
    a(at(i)) = a(at(i)) + b(i)
  end do
end subroutine

subroutine show(n, a)
  integer :: n, i
  double precision :: a(n)
  do i = 1, n ! // vector remedy: move the statement out of the loop // mended
    a(i) = a(i) / 3
#ifndef MENDED
    print *, a(i)
#endif
  end do
#ifdef MENDED
  print *, a
#endif
end subroutine
