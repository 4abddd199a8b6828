from numpy import array
def saisie(msg,a,b):
    v=False
    while not v:
        n=int(input(msg))
        v=a<=n<=b
    return n
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=saisie("G["+str(i)+","+str(j)+"]:",0,1)
def case(G,l,c,x,y):
    if 0<=x<l and 0<=y<c:
        return G[x,y]
    else:
        return 0
def voisins(G,l,c,i,j):
    s=0
    for x in range(i-1,i+2):
        s=s+case(G,l,c,x,j-1)+case(G,l,c,x,j)+case(G,l,c,x,j+1)
    return s-G[i,j]
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            s=voisins(G,l,c,i,j)
            N[i,j]=0
            if s==3 or s+G[i,j]==3:
                N[i,j]=1
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]==0:
                print(".",end="")
            else:
                print("#",end="")
        print()
def vivantes(G,l,c):
    s=0
    for i in range(l):
        for j in range(c):
            if G[i,j]==1:
                s=s+1
    print("Vivantes :",s)
l=saisie("l:",3,10)
c=saisie("c:",3,10)
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=saisie("g:",1,10)
for i in range(g):
    generation(G,l,c,N)
afficher(N,l,c)
vivantes(N,l,c)
