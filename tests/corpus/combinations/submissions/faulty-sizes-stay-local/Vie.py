from numpy import array
def saisir():
    l=int(input("l= "))
    while not(3<=l<=10):
        l=int(input("l= "))
    c=int(input("c= "))
    while not(3<=c<=10):
        c=int(input("c= "))
def remplir(M,l,c):
    for i in range(l):
        for j in range(c):
            M[i,j]=2
            while not(0<=M[i,j]<=1):
                M[i,j]=int(input("M["+str(i)+","+str(j)+"]= "))
def existe(l,c,x,y):
    return 0<=x<l and 0<=y<c
def voisins(M,l,c,i,j):
    s=0
    for x in [i-1,i,i+1]:
        for y in [j-1,j,j+1]:
            if existe(l,c,x,y):
                s=s+M[x,y]
    return s-M[i,j]
def generation(M,l,c,N):
    for i in range(l):
        for j in range(c):
            s=voisins(M,l,c,i,j)
            if s in [2,3]:
                N[i,j]=max(M[i,j],s-2)
            else:
                N[i,j]=0
def afficher(M,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            ch=ch+".#"[M[i,j]]
        print(ch)
M=array([[int]*10]*10)
N=array([[int]*10]*10)
saisir()
remplir(M,l,c)
g=0
while not(1<=g<=10):
    g=int(input("g= "))
for k in range(g):
    generation(M,l,c,N)
    M=N.copy()
afficher(M,l,c)
print("Vivantes :",M[:l,:c].sum())
