from numpy import array
#----------- les modules -----------
def saisir_dim():
    global l
    global c
    test=False
    while not test:
        l=int(input("Donner l ∈ [3,10] : "))
        c=int(input("Donner c ∈ [3,10] : "))
        test=(3<=l<=10) and (3<=c<=10)
def saisir_g():
    global g
    test=False
    while not test:
        g=int(input("Donner g ∈ [1,10] : "))
        test=1<=g<=10
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            test=False
            while not test:
                print("G[",i,",",j,"]=",end="")
                G[i,j]=int(input())
                test=0<=G[i,j]<=1
def voisins(G,l,c,i,j):
    dx=array([-1,-1,-1,0,0,1,1,1])
    dy=array([-1,0,1,-1,1,-1,0,1])
    n=0
    for k in range(8):
        if 0<=i+dx[k]<l and 0<=j+dy[k]<c:
            n=n+G[i+dx[k],j+dy[k]]
    return n
def génération(G,l,c,N):
    for i in range(l):
        for j in range(c):
            n=voisins(G,l,c,i,j)
            if G[i,j]==1 and n in (2,3):
                N[i,j]=1 #survie
            elif G[i,j]==0 and n==3:
                N[i,j]=1 #naissance
            else:
                N[i,j]=0 #mort
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]==1:
                print("#",end="")
            elif G[i,j]==0:
                print(".",end="")
        print()
def jouer(G,l,c,g):
    N=array([[int]*c]*l)
    for k in range(g):
        génération(G,l,c,N)
        for i in range(l):
            for j in range(c):
                G[i,j]=N[i,j]
def resultat(G,l,c):
    print("La grille après",g,"génération(s) :")
    afficher(G,l,c)
    s=0
    for i in range(l):
        for j in range(c):
            s=s+G[i,j]
    print("Vivantes : ",s)
#----------- programme principal -----------
saisir_dim()
G=array([[int]*c]*l)
remplir(G,l,c)
saisir_g()
jouer(G,l,c,g)
resultat(G,l,c)
input("Appuyez sur Entrée pour quitter...")
