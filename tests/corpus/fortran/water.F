C     MOLECULAR DYNAMICS OF FLEXIBLE THREE-SITE WATER IN A PERIODIC BOX.
C     NEEDS: ARRAY PRIVATIZATION ACROSS CALLS, REDUCTIONS INTO ARRAYS
C     WITH SEVERAL STATEMENTS, A TRIANGULAR LOOP.
#ifdef FULL
#define MSIDE 7
#define MSTEP 4
#else
#define MSIDE 3
#define MSTEP 2
#endif
      PROGRAM WATER
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXAT=3*NS*NS*NS)
      COMMON /COORD/ X(MAXAT), Y(MAXAT), Z(MAXAT)
      COMMON /VELOC/ VX(MAXAT), VY(MAXAT), VZ(MAXAT)
      COMMON /FORCE/ FX(MAXAT), FY(MAXAT), FZ(MAXAT)
      COMMON /CNTRL/ BOX, BOXH, CUT2, DT, NMOL, NATOM
      COMMON /ENERG/ EBOND, ECOUL, EDISP, VIR
      NMOL = NS**3
      NATOM = 3*NMOL
      BOX = 3.1D0*NS
      BOXH = 0.5D0*BOX
      CUT2 = (0.98D0*BOXH)**2
      DT = 0.002D0
      CALL LATTIC(NS)
      WRITE (6,900) NMOL, BOX
      DO 20 ISTEP = 1, MSTEP
         CALL CLEAR(FX, NATOM)
         CALL CLEAR(FY, NATOM)
         CALL CLEAR(FZ, NATOM)
         CALL INTRA
         CALL INTER
         CALL MOVE(X, VX, FX, EKX)
         CALL MOVE(Y, VY, FY, EKY)
         CALL MOVE(Z, VZ, FZ, EKZ)
         CALL BNDRY
         EKIN = EKX + EKY + EKZ
         WRITE (6,910) ISTEP, EKIN, EBOND, ECOUL, EDISP, VIR
   20 CONTINUE
      STOP
  900 FORMAT (' WATER:', I5, ' MOLECULES, BOX', F8.3/
     &        ' STEP', 6X, 'KINETIC', 8X, 'BONDS', 6X, 'COULOMB',
     &        3X, 'DISPERSION', 7X, 'VIRIAL')
  910 FORMAT (I5, 1P, 5E13.5)
      END
C
      BLOCK DATA MODEL
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /PARMS/ Q(3), AMASS(3), ROH, RHH, SPRING, C6, C12
      DATA Q /-0.82D0, 0.41D0, 0.41D0/, AMASS /16.D0, 1.D0, 1.D0/
      DATA ROH /1.D0/, RHH /1.633D0/, SPRING /450.D0/
      DATA C6 /625.5D0/, C12 /629400.D0/
      END
C
C     MOLECULES START ON A CUBIC LATTICE, EACH TURNED BY ITS OWN ANGLE.
      SUBROUTINE LATTIC(NSIDE)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXAT=3*NS*NS*NS)
      COMMON /COORD/ X(MAXAT), Y(MAXAT), Z(MAXAT)
      COMMON /VELOC/ VX(MAXAT), VY(MAXAT), VZ(MAXAT)
      COMMON /CNTRL/ BOX, BOXH, CUT2, DT, NMOL, NATOM
      GAP = BOX/NSIDE
      L = 1
      DO 10 K = 1, NSIDE
      DO 10 J = 1, NSIDE
      DO 10 I = 1, NSIDE
         C = COS(0.7D0*L)
         S = SIN(0.7D0*L)
         X(L) = (I-0.5D0)*GAP + 0.05D0*S
         Y(L) = (J-0.5D0)*GAP
         Z(L) = (K-0.5D0)*GAP + 0.05D0*C
         X(L+1) = X(L) + 0.83D0*C
         Y(L+1) = Y(L) + 0.83D0*S
         Z(L+1) = Z(L) + 0.57D0
         X(L+2) = X(L) - 0.80D0*C
         Y(L+2) = Y(L) - 0.80D0*S
         Z(L+2) = Z(L) + 0.59D0
         L = L + 3
   10 CONTINUE
      DO 20 I = 1, NATOM
         VX(I) = 0.01D0*(MOD(7*I,11) - 5)
         VY(I) = 0.01D0*(MOD(5*I,13) - 6)
         VZ(I) = 0.01D0*(MOD(3*I,7) - 3)
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE CLEAR(A, N)
      DOUBLE PRECISION A(N)
      DO 10 I = 1, N
   10 A(I) = 0.D0
      RETURN
      END
C
C     THREE SPRINGS HOLD EACH MOLECULE TOGETHER.
      SUBROUTINE INTRA
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /CNTRL/ BOX, BOXH, CUT2, DT, NMOL, NATOM
      COMMON /PARMS/ Q(3), AMASS(3), ROH, RHH, SPRING, C6, C12
      COMMON /ENERG/ EBOND, ECOUL, EDISP, VIR
      EBOND = 0.D0
      DO 10 M = 1, NMOL
         IO = 3*M - 2
         CALL BOND(IO, IO+1, ROH, EBOND)
         CALL BOND(IO, IO+2, ROH, EBOND)
         CALL BOND(IO+1, IO+2, RHH, EBOND)
   10 CONTINUE
      RETURN
      END
C
      SUBROUTINE BOND(I, J, REST, E)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXAT=3*NS*NS*NS)
      COMMON /COORD/ X(MAXAT), Y(MAXAT), Z(MAXAT)
      COMMON /FORCE/ FX(MAXAT), FY(MAXAT), FZ(MAXAT)
      COMMON /PARMS/ Q(3), AMASS(3), ROH, RHH, SPRING, C6, C12
      DX = X(I) - X(J)
      DY = Y(I) - Y(J)
      DZ = Z(I) - Z(J)
      R = SQRT(DX*DX + DY*DY + DZ*DZ)
      E = E + 0.5D0*SPRING*(R-REST)**2
      G = SPRING*(REST-R)/R
      FX(I) = FX(I) + G*DX
      FY(I) = FY(I) + G*DY
      FZ(I) = FZ(I) + G*DZ
      FX(J) = FX(J) - G*DX
      FY(J) = FY(J) - G*DY
      FZ(J) = FZ(J) - G*DZ
      RETURN
      END
C
C     FORCES BETWEEN ALL PAIRS OF MOLECULES WITHIN THE CUTOFF.
      SUBROUTINE INTER
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXAT=3*NS*NS*NS)
      COMMON /COORD/ X(MAXAT), Y(MAXAT), Z(MAXAT)
      COMMON /FORCE/ FX(MAXAT), FY(MAXAT), FZ(MAXAT)
      COMMON /CNTRL/ BOX, BOXH, CUT2, DT, NMOL, NATOM
      COMMON /PARMS/ Q(3), AMASS(3), ROH, RHH, SPRING, C6, C12
      COMMON /ENERG/ EBOND, ECOUL, EDISP, VIR
      COMMON /SCRAT/ XL(9), YL(9), ZL(9), RS(9), GG(9)
      ECOUL = 0.D0
      EDISP = 0.D0
      VIR = 0.D0
      DO 100 I = 1, NMOL-1
         IW = 3*I - 3
         DO 90 J = I+1, NMOL
            JW = 3*J - 3
            CALL IMAGE(X(IW+1), X(JW+1), XL, BOX, BOXH)
            CALL IMAGE(Y(IW+1), Y(JW+1), YL, BOX, BOXH)
            CALL IMAGE(Z(IW+1), Z(JW+1), ZL, BOX, BOXH)
            DO 10 K = 1, 9
   10       RS(K) = XL(K)*XL(K) + YL(K)*YL(K) + ZL(K)*ZL(K)
            IF (RS(1) .GT. CUT2) GO TO 90
            K = 0
            DO 20 IA = 1, 3
            DO 20 JA = 1, 3
               K = K + 1
               E = 332.D0*Q(IA)*Q(JA)/SQRT(RS(K))
               ECOUL = ECOUL + E
               GG(K) = E/RS(K)
   20       CONTINUE
            R6 = 1.D0/RS(1)**3
            EDISP = EDISP + (C12*R6 - C6)*R6
            GG(1) = GG(1) + (12.D0*C12*R6 - 6.D0*C6)*R6/RS(1)
            K = 0
            DO 30 IA = 1, 3
            DO 30 JA = 1, 3
               K = K + 1
               VIR = VIR + GG(K)*RS(K)
               FX(IW+IA) = FX(IW+IA) + GG(K)*XL(K)
               FY(IW+IA) = FY(IW+IA) + GG(K)*YL(K)
               FZ(IW+IA) = FZ(IW+IA) + GG(K)*ZL(K)
               FX(JW+JA) = FX(JW+JA) - GG(K)*XL(K)
               FY(JW+JA) = FY(JW+JA) - GG(K)*YL(K)
               FZ(JW+JA) = FZ(JW+JA) - GG(K)*ZL(K)
   30       CONTINUE
   90    CONTINUE
  100 CONTINUE
      RETURN
      END
C
C     THE NINE SEPARATIONS ALONG ONE AXIS, TO THE NEAREST IMAGE.
      SUBROUTINE IMAGE(A, B, D, BOX, BOXH)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION A(3), B(3), D(3,3)
      SHIFT = 0.D0
      IF (ABS(A(1)-B(1)) .GT. BOXH) SHIFT = SIGN(BOX, A(1)-B(1))
      DO 10 I = 1, 3
      DO 10 J = 1, 3
   10 D(J,I) = A(I) - B(J) - SHIFT
      RETURN
      END
C
      SUBROUTINE MOVE(R, V, F, EK)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION R(3,*), V(3,*), F(3,*)
      COMMON /CNTRL/ BOX, BOXH, CUT2, DT, NMOL, NATOM
      COMMON /PARMS/ Q(3), AMASS(3), ROH, RHH, SPRING, C6, C12
      EK = 0.D0
      DO 20 K = 1, 3
         STEP = DT/AMASS(K)
         DO 10 M = 1, NMOL
            V(K,M) = V(K,M) + STEP*F(K,M)
            R(K,M) = R(K,M) + DT*V(K,M)
            EK = EK + 0.5D0*AMASS(K)*V(K,M)**2
   10    CONTINUE
   20 CONTINUE
      RETURN
      END
C
C     A MOLECULE WHOSE OXYGEN HAS LEFT THE BOX COMES BACK OPPOSITE.
      SUBROUTINE BNDRY
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXAT=3*NS*NS*NS)
      COMMON /COORD/ X(MAXAT), Y(MAXAT), Z(MAXAT)
      COMMON /CNTRL/ BOX, BOXH, CUT2, DT, NMOL, NATOM
      DO 10 I = 1, NATOM, 3
         CALL WRAP(X(I), BOX)
         CALL WRAP(Y(I), BOX)
         CALL WRAP(Z(I), BOX)
   10 CONTINUE
      RETURN
      END
C
      SUBROUTINE WRAP(R, BOX)
      DOUBLE PRECISION R(3), BOX, S
      IF (R(1) .GE. 0.D0 .AND. R(1) .LT. BOX) RETURN
      S = SIGN(BOX, R(1))
      R(1) = R(1) - S
      R(2) = R(2) - S
      R(3) = R(3) - S
      RETURN
      END
