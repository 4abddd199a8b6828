from numpy import array
def saisie():
    global l,c
    l=int(input("L:"))
    while(l<3 or l>10):
        l=int(input("L:"))
    c=int(input("C:"))
    while(c<3 or c>10):
        c=int(input("C:"))
def saisie2():
    global g
    g=int(input("G:"))
    while(g<1 or g>10):
        g=int(input("G:"))
def remplir(M,l,c):
    for i in range(l):
        for j in range(c):
            M[i,j]=int(input("M:"))
            while(M[i,j]<0 or M[i,j]>1):
                M[i,j]=int(input("M:"))
def voisins(M,l,c,i,j):
    s=0
    for a in range(l):
        for b in range(c):
            if(i-1<=a<=i+1 and j-1<=b<=j+1):
                s=s+M[a,b]
    return(s-M[i,j])
def generation(M,l,c,N):
    for i in range(l):
        for j in range(c):
            s=voisins(M,l,c,i,j)
            if(M[i,j]==1 and 1<s<4)or(M[i,j]==0 and s==3):
                N[i,j]=1
            else:
                N[i,j]=0
def afficher(M,l,c):
    for i in range(l):
        for j in range(c):
            if(M[i,j]==1):
                print("#")
            else:
                print(".")
M=array([[int]*10]*10)
N=array([[int]*10]*10)
saisie()
remplir(M,l,c)
saisie2()
for k in range(g):
    generation(M,l,c,N)
    for i in range(l):
        for j in range(c):
            M[i,j]=N[i,j]
afficher(M,l,c)
s=0
for i in range(l):
    for j in range(c):
        s=s+M[i,j]
print("Vivantes :",s)
