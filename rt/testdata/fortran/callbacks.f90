! Internal procedures as arguments, from a host that is active several times over.
module m
contains
recursive subroutine host(n, outer)
  interface
    integer function outer(i)
    end function
  end interface
  integer k
  k = 10*n
  do j=1,2
  if (n < 3) then
    call host(n+1, mine)
  else
    print *, outer(1)
  endif
  enddo
  print *, outer(2)
contains
  integer function mine(i)
    mine = k + i
    if (i == 1) mine = mine + outer(1)*100
  end function
end
end
use m
integer base
base=7
call host(1, top)
contains
integer function top(i)
top = base
end
end
