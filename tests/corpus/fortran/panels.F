C     THE LIFT OF A SWEPT WING FROM A LATTICE OF HORSESHOE VORTICES, WITH
C     THE KINETIC ENERGY OF ITS WAKE FROM A PACKED SYMMETRIC MATRIX.
C     NEEDS: INTERPROCEDURAL SUMMARIES AND ARRAY PRIVATIZATION ACROSS
C     CALLS, A TRIANGULAR INDUCTION VARIABLE, REDUCTIONS INTO ARRAYS.
#ifdef FULL
#define MCHORD 12
#define MSPAN 32
#define MSWEEP 16
#else
#define MCHORD 3
#define MSPAN 6
#define MSWEEP 4
#endif
      PROGRAM WING
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NCD=MCHORD, NSD=MSPAN, MAXP=NCD*NSD)
      COMMON /PANEL/ PA(3,MAXP), PB(3,MAXP), PC(3,MAXP), UN(3,MAXP)
      COMMON /SYSTEM/ AIC(MAXP,MAXP), RHS(MAXP), GAM(MAXP)
      COMMON /SHAPE/ SPAN, SWEEP, TAPER, DIHED, ALPHA, NC, NS, NPAN
      DIMENSION SLOAD(NSD)
      NC = NCD
      NS = NSD
      NPAN = NC*NS
      SPAN = 4.D0
      SWEEP = 0.5D0
      TAPER = 0.45D0
      DIHED = 0.08D0
      ALPHA = 0.07D0
      CALL LAYOUT
      CALL INFLU(AIC, RHS)
      CALL SOLVE(AIC, RHS, GAM, NPAN, MSWEEP, RES)
      CALL LOADS(GAM, SLOAD, CL, CM)
      CALL WAKE(GAM, DRAG)
      WRITE (6,900) NPAN, RES, CL, CM, DRAG
      WRITE (6,910) (SLOAD(J), J = 1, NS, MAX(1,NS/6))
      STOP
  900 FORMAT (I5, ' PANELS, RESIDUAL', 1PE10.2/' LIFT', E13.5,
     &        '  MOMENT', E13.5, '  WAKE ENERGY', E13.5)
  910 FORMAT (' SPAN LOAD', 7F10.6)
      END
C
C     A POINT OF THE SURFACE, BY FRACTIONS OF THE CHORD AND THE SPAN.
      SUBROUTINE POINT(C, S, P)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION P(3)
      COMMON /SHAPE/ SPAN, SWEEP, TAPER, DIHED, ALPHA, NC, NS, NPAN
      P(2) = S*SPAN
      P(1) = SWEEP*P(2) + C*(1.D0 - (1.D0-TAPER)*S)
      P(3) = DIHED*P(2)
      RETURN
      END
C
      SUBROUTINE LAYOUT
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXP=MCHORD*MSPAN)
      COMMON /PANEL/ PA(3,MAXP), PB(3,MAXP), PC(3,MAXP), UN(3,MAXP)
      COMMON /SHAPE/ SPAN, SWEEP, TAPER, DIHED, ALPHA, NC, NS, NPAN
      N = 0
      DO 10 J = 1, NS
      DO 10 I = 1, NC
         N = N + 1
         CALL POINT((I-0.75D0)/NC, (J-1.D0)/NS, PA(1,N))
         CALL POINT((I-0.75D0)/NC, DBLE(J)/NS, PB(1,N))
         CALL POINT((I-0.25D0)/NC, (J-0.5D0)/NS, PC(1,N))
         UN(1,N) = 0.08D0*((I-0.25D0)/NC - 0.5D0)
         UN(2,N) = -DIHED
         UN(3,N) = SQRT(1.D0 - UN(1,N)**2 - DIHED**2)
   10 CONTINUE
      RETURN
      END
C
C     THE NORMAL VELOCITY AT EACH CONTROL POINT FROM EACH HORSESHOE AND
C     FROM ITS IMAGE ON THE OTHER WING.
      SUBROUTINE INFLU(AIC, RHS)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXP=MCHORD*MSPAN)
      DIMENSION AIC(MAXP,*), RHS(*), V(3), VM(3), PM(3)
      COMMON /PANEL/ PA(3,MAXP), PB(3,MAXP), PC(3,MAXP), UN(3,MAXP)
      COMMON /SHAPE/ SPAN, SWEEP, TAPER, DIHED, ALPHA, NC, NS, NPAN
      DO 20 J = 1, NPAN
         DO 10 I = 1, NPAN
            CALL HORSE(PC(1,I), PA(1,J), PB(1,J), V)
            PM(1) = PC(1,I)
            PM(2) = -PC(2,I)
            PM(3) = PC(3,I)
            CALL HORSE(PM, PA(1,J), PB(1,J), VM)
            AIC(I,J) = UN(1,I)*(V(1) + VM(1)) + UN(2,I)*(V(2) - VM(2))
     &               + UN(3,I)*(V(3) + VM(3))
   10    CONTINUE
         RHS(J) = -UN(1,J) - ALPHA*UN(3,J)
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE HORSE(P, A, B, V)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION P(3), A(3), B(3), V(3)
      COMMON /VECS/ RA(3), RB(3), CR(3)
      DO 10 K = 1, 3
         RA(K) = P(K) - A(K)
         RB(K) = P(K) - B(K)
   10 CONTINUE
      DA = SQRT(DOT3(RA, RA))
      DB = SQRT(DOT3(RB, RB))
      CALL CROSS(RA, RB, CR)
      BOUND = (DA + DB)/(DA*DB*(DA*DB + DOT3(RA, RB)) + 1.D-14)
      TA = 1.D0/(DA*(DA - RA(1)) + 1.D-14)
      TB = 1.D0/(DB*(DB - RB(1)) + 1.D-14)
      V(1) = BOUND*CR(1)
      V(2) = BOUND*CR(2) + TA*RA(3) - TB*RB(3)
      V(3) = BOUND*CR(3) - TA*RA(2) + TB*RB(2)
      DO 20 K = 1, 3
   20 V(K) = 0.07957747154594767D0*V(K)
      RETURN
      END
C
      DOUBLE PRECISION FUNCTION DOT3(A, B)
      DOUBLE PRECISION A(3), B(3)
      DOT3 = A(1)*B(1) + A(2)*B(2) + A(3)*B(3)
      RETURN
      END
C
      SUBROUTINE CROSS(A, B, C)
      DOUBLE PRECISION A(3), B(3), C(3)
      C(1) = A(2)*B(3) - A(3)*B(2)
      C(2) = A(3)*B(1) - A(1)*B(3)
      C(3) = A(1)*B(2) - A(2)*B(1)
      RETURN
      END
C
C     STEPS OF MINIMAL RESIDUAL, SCALED BY THE DIAGONAL.
      SUBROUTINE SOLVE(A, B, X, N, NSWEEP, RES)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXP=MCHORD*MSPAN)
      DIMENSION A(MAXP,*), B(N), X(N), R(MAXP), D(MAXP), Q(MAXP)
      DO 10 I = 1, N
         X(I) = 0.D0
         R(I) = B(I)
   10 CONTINUE
      DO 60 ISWEEP = 1, NSWEEP
         DO 20 I = 1, N
            D(I) = R(I)/A(I,I)
            Q(I) = 0.D0
   20    CONTINUE
         DO 30 J = 1, N
   30    CALL AXPY(N, D(J), A(1,J), Q)
         RQ = 0.D0
         QQ = 0.D0
         DO 40 I = 1, N
            RQ = RQ + R(I)*Q(I)
            QQ = QQ + Q(I)*Q(I)
   40    CONTINUE
         CALL AXPY(N, RQ/QQ, D, X)
         CALL AXPY(N, -RQ/QQ, Q, R)
   60 CONTINUE
      RES = 0.D0
      DO 70 I = 1, N
   70 RES = MAX(RES, ABS(R(I)))
      RETURN
      END
C
      SUBROUTINE AXPY(N, A, X, Y)
      DOUBLE PRECISION A, X(N), Y(N)
      IF (A .EQ. 0.D0) RETURN
      DO 10 I = 1, N
   10 Y(I) = Y(I) + A*X(I)
      RETURN
      END
C
      SUBROUTINE LOADS(GAM, SLOAD, CL, CM)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXP=MCHORD*MSPAN)
      DIMENSION GAM(*), SLOAD(*)
      COMMON /PANEL/ PA(3,MAXP), PB(3,MAXP), PC(3,MAXP), UN(3,MAXP)
      COMMON /SHAPE/ SPAN, SWEEP, TAPER, DIHED, ALPHA, NC, NS, NPAN
      AREA = 0.5D0*SPAN*(1.D0 + TAPER)
      CL = 0.D0
      CM = 0.D0
      DO 10 J = 1, NS
   10 SLOAD(J) = 0.D0
      DO 20 N = 1, NPAN
         F = 2.D0*GAM(N)*(PB(2,N) - PA(2,N))/AREA
         CL = CL + F
         CM = CM - 0.5D0*F*(PA(1,N) + PB(1,N))
         J = (N-1)/NC + 1
         SLOAD(J) = SLOAD(J) + GAM(N)
   20 CONTINUE
      RETURN
      END
C
C     THE INTERACTION OF THE TRAILING PAIRS FAR DOWNSTREAM.
      SUBROUTINE WAKE(GAM, ENERGY)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (MAXP=MCHORD*MSPAN)
      DIMENSION GAM(*)
      COMMON /PANEL/ PA(3,MAXP), PB(3,MAXP), PC(3,MAXP), UN(3,MAXP)
      COMMON /SHAPE/ SPAN, SWEEP, TAPER, DIHED, ALPHA, NC, NS, NPAN
      COMMON /TREFTZ/ TRI(MAXP*(MAXP+1)/2), WASH(MAXP)
      HALF = 0.5D0*SPAN/NS
      IJ = 0
      DO 20 I = 1, NPAN
         WASH(I) = 0.D0
         DO 10 J = 1, I
            IJ = IJ + 1
            TRI(IJ) = HALF/(HALF**2 - (PC(2,I) - PC(2,J))**2)
     &              + HALF/(HALF**2 - (PC(2,I) + PC(2,J))**2)
   10    CONTINUE
   20 CONTINUE
      IJ = 0
      DO 40 I = 1, NPAN
         DO 30 J = 1, I-1
            IJ = IJ + 1
            WASH(I) = WASH(I) + TRI(IJ)*GAM(J)
            WASH(J) = WASH(J) + TRI(IJ)*GAM(I)
   30    CONTINUE
         IJ = IJ + 1
         WASH(I) = WASH(I) + TRI(IJ)*GAM(I)
   40 CONTINUE
      ENERGY = 0.D0
      DO 50 I = 1, NPAN
   50 ENERGY = ENERGY + 0.6366197723675814D0*HALF*GAM(I)*WASH(I)
      RETURN
      END
