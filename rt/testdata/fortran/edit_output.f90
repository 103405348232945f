! Every edit descriptor for output, over awkward values, and list-directed output.
program edit_output
  use ieee_arithmetic
  implicit none
  character(16), parameter :: forms(*) = [character(16) :: 'f8.3', 'f4.3', 'f5.0', 'f0.2', 'f0.0', '2p,f10.2', '-2p,f10.3', &
    'e12.4', 'e10.4', 'e9.4', '1p,e12.4', '3p,e12.4', '-2p,e12.4', 'e13.4e3', 'e11.3e1', 'd12.4', 'es12.3', 'es9.0', 'en13.3', &
    'g12.4', '1p,g12.4', 'g14.5e3', 'g0', 'g0.4', 'es0.3', 'e0.3', 'sp,f8.2', 'dc,f8.2', 'ru,es9.1', 'rd,es9.1', 'rz,e10.2', &
    'rc,f6.0', 'z16.16']
  real(8) :: x(17)
  integer :: i, j
  character(200) :: line
  x = [0d0, -0d0, 1d0, 0.5d0, -2.5d0, 0.1d0, 0.04999d0, -0.0004d0, 9.9996d0, 999.95d0, 123456.789d0, 9.6d14, 1d-120, 1d23, &
       0.099996d0, 0d0, 0d0]
  x(16) = ieee_value(x(1), ieee_negative_inf)
  x(17) = ieee_value(x(1), ieee_quiet_nan)
  do i = 1, size(forms)
    write(*, '(a)', advance='no') trim(forms(i))
    do j = 1, size(x)
      write(line, '(' // forms(i) // ', "|")') x(j)
      write(*, '(a)', advance='no') trim(line)
    end do
    print '()'
  end do
  print *, x, -x(16)
  print *, real(x)
  print *, (real(i)**7 / 3, 1d0 / i**3, i = 2, 120, 7)
  print *, 1e5, 1e6, 1e7, 123456.7, 1d15, 1d16, 0.01, 1/3., huge(1.), tiny(1d0), 0.096
  print '(f9.2, f4.1, f2.1, e12.3)', -x(16), -x(16), x(16), -x(16)
  print '(i3, i5.4, i2, i0, 1x, i3.0, "|", sp, i4, ss, i4, b10, o6.5, z4, g5.1)', 42, -7, 100, -12, 0, 5, 5, 5, 8, 255, 3
  print *, huge(1_8), -huge(1_1), 3_2, .true., 'ab', 'cd', 1, 'ef', (1.5, -2.), (1d-9, 1d20), .false._1
  print *, [(i * 1111, i = 1, 30)]
  print *, [(cmplx(i / 3., -i / 7.), i = 1, 9)]
  print *, repeat('long text ', 20), 1, ''
  write(*, *, delim='quote') 'say "so"', 'x', repeat('abc', 40)
  write(*, *, decimal='comma') 1.5, (1., 2.5)
  print '(a2, a6, l3, g4.1, g3.1)', 'abcd', 'abcd', .true., .false., 'q'
  print '(t10, "a", tl5, "b", tr2, "c", t1, "d", 5x)'
  print '(2(i2, 2(1x, i1)), :, " more")', 1, 2, 3, 4, 5, 6
  print '("head", 2(i3), /, (" row", 2i3))', (i, i = 1, 7)
  print '(*(i2, :, ","))', (i, i = 1, 5)
  print '(3h a , 2/, i1, $)', 1
  print '(''it''''s'', 2f5.1)', (1., 2.)
  write(*, '(a, t3)', advance='no') 'wxyz'
  write(*, '(a)') 'last'
  write(*, '(a)', advance='no') 'unfinished'
end program
