C     THE WAYS IN WHICH OLD PROGRAMS SHARE AND REUSE STORAGE.
      PROGRAM STORE
      CHARACTER*5 S
      COMMON /VECS/ X(10), Y(10), Z(10), N
      COMMON /SCAL/ Q1, Q2, Q3
      COMMON /INIT/ A(4), B(4), S
      COMMON /POOL/ P(1), REST(9)
      COMMON U(5), V(5), W(2)
      DIMENSION OVER(4), IBITS(2)
      DOUBLE PRECISION D
      EQUIVALENCE (OVER(1), A(3)), (D, IBITS)
      EXTERNAL COUNT
      N = 10
      Z(1) = 5.
      Q3 = 1.
      CALL FILL(X, 3*N, 2.)
      CALL FILL(Q1, 3, 3.)
      CALL FILL(P, N, 4.)
      PRINT *, Z(1), Q3, REST(9), OVER, S
      W(1) = 8.
      CALL WIDE
      CALL AGAIN(*10)
      PRINT *, 'NOT REACHED'
   10 PRINT *, U, V, W
      D = 1.D0
      PRINT 20, IBITS, 4HTEXT
   20 FORMAT (2Z9.8, 1X, A4, 4H END)
      ASSIGN 40 TO LABEL
      GO TO (30, 40), NINT(APPLY(COUNT)) - 1
   30 PRINT *, APPLY(COUNT)
      GO TO LABEL
   40 END
C
      SUBROUTINE FILL(A, N, VALUE)
      DIMENSION A(N)
      DO 10 I = 1, N
   10 A(I) = VALUE
      END
C
      SUBROUTINE WIDE
      COMMON T(7)
      DO 10 I = 1, 7
   10 T(I) = I
      RETURN
      ENTRY AGAIN(*)
      T(6) = -T(6)
      RETURN 1
      END
C
      FUNCTION APPLY(F)
      FIRST = F()
      APPLY = F()
      END
C
      FUNCTION COUNT()
      SAVE CALLS
      DATA CALLS /0./
      CALLS = CALLS + 1.
      COUNT = CALLS
      END
C
      BLOCK DATA
      CHARACTER*5 S
      COMMON /INIT/ A(4), B(4), S
      DATA A /4*0.5/, B /1., 2., 3., 4./, S /'HELLO'/
      END
